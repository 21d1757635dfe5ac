package dev.precedent.server.web;

import dev.precedent.domain.issue.IssueKey;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The addresses of pages. */
public final class Addresses {
    public static final String ISSUE = "/projects/{key}/issues/{number}";

    /** Browsers read {@code //host} and {@code /\host} as another site, and drop tabs and line breaks first. */
    private static final Pattern LOCAL = Pattern.compile("/(?![/\\\\])[!-~]*");

    private static final Pattern BARE = Pattern.compile("[\\w.+/@-]+");

    private Addresses() {}

    public static String issue(String project, int number) {
        return "/projects/" + project + "/issues/" + number;
    }

    public static String issue(IssueKey key) {
        return issue(key.project(), key.number());
    }

    public static String post(IssueKey key, int post) {
        return issue(key) + "?post=" + post + "#post-" + post;
    }

    public static String search(String query) {
        return "/search?q=" + encode(query);
    }

    /** A term of the query language. */
    public static String qualified(String qualifier, String value) {
        return qualifier + ":" + (BARE.matcher(value).matches() ? value : '"' + value + '"');
    }

    public static String signIn(String next) {
        return next.equals("/") || next.startsWith("/sign-in") ? "/sign-in" : "/sign-in?next=" + encode(next);
    }

    /** The address if it stays on this site, else the home page. */
    public static String local(@Nullable String address) {
        return address != null && LOCAL.matcher(address).matches() ? address : "/";
    }

    public static String encode(String value) {
        return URLEncoder.encode(value, StandardCharsets.UTF_8);
    }
}
