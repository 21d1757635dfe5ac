package dev.precedent.cli.formats;

import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.DuplicateRemarks;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.SourceId;
import dev.precedent.cli.threads.Status;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Jira's JSON and CSV have in common. */
final class JiraIssue {
    private static final Pattern KEY = Pattern.compile("([A-Z][A-Z0-9_]*)-(\\d+)");

    private JiraIssue() {}

    static IssueThread start(String givenKey) {
        Matcher key = KEY.matcher(normal(givenKey));
        if (!key.matches()) {
            throw new BadRecord(
                    givenKey.isBlank()
                            ? "the issue key is missing"
                            : BadRecord.quote(givenKey) + " is not an issue key such as ABC-123");
        }
        return new IssueThread(new SourceId("jira", key.group()), key.group(1)).number(key.group(2));
    }

    static boolean isKey(String text) {
        return KEY.matcher(normal(text)).matches();
    }

    private static String normal(String key) {
        return Normalizer.normalize(key, Normalizer.Form.NFKC).strip().toUpperCase(Locale.ROOT);
    }

    /** The environment is free text, so it joins the opening post, where the server reads versions from it. */
    static String body(String description, String environment) {
        return environment.isBlank()
                ? description
                : (description.stripTrailing() + "\n\nEnvironment:\n" + environment.strip()).stripLeading();
    }

    /**
     * People draw Jira's duplicate links in either direction, so the resolution decides: a fixed issue is no
     * duplicate, and a duplicate with a single link duplicates that issue whichever way the link points.
     */
    static void link(IssueThread thread, Status status, List<String> duplicates, List<String> duplicatedBy) {
        if (status != Status.FIXED) {
            duplicates.stream().filter(JiraIssue::isKey).forEach(key -> DuplicateRemarks.linkTo(thread, normal(key)));
        }
        if (status == Status.DUPLICATE) {
            DuplicateRemarks.expect(thread);
            if (duplicatedBy.size() == 1 && isKey(duplicatedBy.getFirst())) {
                DuplicateRemarks.fallBackOn(thread, normal(duplicatedBy.getFirst()));
            }
        }
    }
}
