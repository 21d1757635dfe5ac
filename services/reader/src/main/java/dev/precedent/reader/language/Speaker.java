package dev.precedent.reader.language;

import dev.precedent.domain.issue.Author;
import java.util.regex.Pattern;

/** The part that a post's author plays in the thread. The same words weigh differently from each. */
public enum Speaker {
    REPORTER,
    /** A maintainer who did not file the issue: one who explains and advises, and seldom has the fault. */
    ADVISER,
    BYSTANDER,
    BOT;

    private static final Pattern BOT_NAME = Pattern.compile("(?i)bot\\d*+]?$|^bot[-_]|^github-actions|^stale$");

    public static Speaker of(Author author, Author reporter) {
        if (author.name().equals(reporter.name())) {
            return REPORTER;
        }
        return isBot(author) ? BOT : author.maintainer() ? ADVISER : BYSTANDER;
    }

    public static boolean isBot(Author author) {
        return BOT_NAME.matcher(author.name()).find();
    }
}
