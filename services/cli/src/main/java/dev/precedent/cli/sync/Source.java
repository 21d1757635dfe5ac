package dev.precedent.cli.sync;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.precedent.cli.client.Http;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.threads.ProjectKeys;
import java.net.URI;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What to follow, as the user named it.
 *
 * @param site the tracker's address, with no slash at its end
 * @param name of the repository, project or product
 */
record Source(Kind kind, URI site, String name) {
    private static final Pattern JIRA_URL = Pattern.compile(
            "(.*?)(?:/jira/(?:software|core|servicedesk)(?:/c)?)?/(?:browse|projects)/([A-Z][A-Z0-9_]*)\\b.*");
    private static final String HOW =
            "name a tracker and a project: github OWNER/REPO, gitlab GROUP/PROJECT, jira KEY --site URL or bugzilla PRODUCT --site URL";

    enum Kind {
        GITHUB("https://github.com", "[\\w-][\\w.-]*/[\\w.-]*[\\w-]"),
        GITLAB("https://gitlab.com", "\\d+|[\\w.-]+(/[\\w.-]+)+"),
        JIRA("", "[A-Z][A-Z0-9_]*"),
        BUGZILLA("", ".+");

        private final String defaultSite;
        private final String names;

        Kind(String defaultSite, String names) {
            this.defaultSite = defaultSite;
            this.names = names;
        }
    }

    /** Takes a kind and a name, a kind and an address, or an address that shows its kind. */
    static Source parse(List<String> words, @Nullable String site) {
        String last = words.getLast();
        Kind kind = words.size() == 2 ? named(words.getFirst()) : shownBy(last);
        if (!last.contains("://")) {
            return checked(
                    kind,
                    site == null ? kind.defaultSite : site,
                    kind == Kind.JIRA ? last.toUpperCase(Locale.ROOT) : last);
        }
        URI url = Http.address(last, "The project's address");
        Matcher jira = JIRA_URL.matcher(last);
        if (kind == Kind.JIRA && jira.matches()) {
            return checked(kind, jira.group(1), jira.group(2));
        }
        String name = url.getPath()
                .replaceFirst("(\\.git|/-/.*|/issues(/.*)?)?/*$", "")
                .replaceFirst("^/", "");
        return checked(kind, kind.defaultSite.isEmpty() ? "" : url.getScheme() + "://" + url.getRawAuthority(), name);
    }

    private static Kind named(String word) {
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.name().equalsIgnoreCase(word))
                .findFirst()
                .orElseThrow(() -> Failure.usage(HOW));
    }

    private static Kind shownBy(String url) {
        if (url.matches("https?://github\\..*")) {
            return Kind.GITHUB;
        }
        return url.matches("https?://gitlab\\..*")
                ? Kind.GITLAB
                : named(JIRA_URL.matcher(url).matches() ? "jira" : "");
    }

    private static Source checked(Kind kind, String site, String name) {
        if (site.isEmpty() || !name.matches(kind.names)) {
            throw Failure.usage(HOW);
        }
        return new Source(kind, Http.address(site.replaceFirst("/+$", ""), "--site"), name);
    }

    String defaultProject() {
        return ProjectKeys.from(kind == Kind.BUGZILLA ? name.replace('/', '-') : name);
    }

    /** The token in the usual variables, which count only for the site that the service's own client sends them to. */
    Optional<String> usualToken(Shell shell) {
        String host = shell.variable("GITLAB_HOST").orElse("gitlab.com").replaceAll("^https?://|/+$", "");
        if (kind == Kind.GITLAB && site.getRawAuthority().equalsIgnoreCase(host)) {
            return shell.variable("GITLAB_TOKEN");
        }
        return isGitHubItself()
                ? shell.variable("GH_TOKEN").or(() -> shell.variable("GITHUB_TOKEN"))
                : Optional.empty();
    }

    Credentials credentials(String token) {
        if (site.getScheme().equals("http") && !Http.isLoopback(site)) {
            throw Failure.usage("a token is not sent over plain http; use the site's https:// address");
        }
        Http.credential(token, "The tracker's token");
        if (kind == Kind.BUGZILLA) {
            return Credentials.header("X-Bugzilla-API-Key", token, token);
        }
        if (kind == Kind.JIRA && token.contains(":")) {
            return Credentials.header(
                    "Authorization",
                    token.substring(token.indexOf(':') + 1),
                    "Basic " + Base64.getEncoder().encodeToString(token.getBytes(UTF_8)));
        }
        return Credentials.header("Authorization", token, "Bearer " + token);
    }

    URI api() {
        return URI.create(
                switch (kind) {
                    case GITHUB -> isGitHubItself() ? "https://api.github.com" : site + "/api/v3";
                    case GITLAB -> site + "/api/v4";
                    case JIRA, BUGZILLA -> site.toString();
                });
    }

    Tracker open(Upstream upstream) {
        return switch (kind) {
            case GITHUB -> new GitHubTracker(upstream, name);
            case GITLAB -> new GitLabTracker(upstream, name);
            case JIRA -> new JiraTracker(upstream, name);
            case BUGZILLA -> new BugzillaTracker(upstream, name);
        };
    }

    private boolean isGitHubItself() {
        return kind == Kind.GITHUB && site.getHost().equalsIgnoreCase("github.com");
    }
}
