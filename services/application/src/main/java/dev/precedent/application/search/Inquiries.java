package dev.precedent.application.search;

import dev.precedent.application.Core;
import dev.precedent.domain.Named;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.search.query.SearchQuery;
import java.util.Locale;
import java.util.regex.Pattern;

/** Tells what somebody means by the text that they put into a single box. */
public final class Inquiries {
    private static final int LONGEST_QUERY = 300;
    private static final int MOST_QUERY_WORDS = 8;
    private static final int LONGEST_STACK = 200_000;
    private static final int WORDS_PER_LISTED_COMPONENT = 8;
    private static final Pattern WORD_BREAK = Pattern.compile("[\\s,;]+");
    private static final Pattern VERSION = Pattern.compile("\\d\\.\\d|[/@=]\\d|^\\d+\\)?$");

    private final Core core;

    /** Something to search for, a log or a report to match, or a stack to check. */
    public enum Kind implements Named {
        QUERY,
        FAILURE,
        STACK;

        @Override
        public String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Inquiries(Core core) {
        this.core = core;
    }

    public Kind kindOf(String pasted) {
        var text = pasted.strip();
        boolean oneLine = text.lines().limit(2).count() <= 1;
        if (oneLine && text.length() <= LONGEST_QUERY && SearchQuery.hasQualifier(text)) {
            return Kind.QUERY;
        }
        if (text.length() > LONGEST_STACK) {
            return Kind.FAILURE;
        }
        var words = WORD_BREAK.splitAsStream(text).toList();
        if (words.size() > 2 && showsFailure(text)) {
            return Kind.FAILURE;
        }
        var stack = core.reader().readStack(text);
        long versions = stack.components().stream()
                .filter(component -> component.version() != null)
                .count();
        boolean fewWords = oneLine && words.size() <= MOST_QUERY_WORDS;
        boolean listsVersions = fewWords
                ? words.stream().allMatch(word -> belongsTo(stack, word))
                : words.size() <= WORDS_PER_LISTED_COMPONENT * versions;
        if (versions > 0 && listsVersions) {
            return Kind.STACK;
        }
        return fewWords && text.length() <= LONGEST_QUERY ? Kind.QUERY : Kind.FAILURE;
    }

    private boolean showsFailure(String text) {
        return core.reader().read(Discussion.unfiled("", "", text)).stream()
                .anyMatch(finding -> finding.claim() instanceof Signature);
    }

    private boolean belongsTo(Configuration stack, String word) {
        var component = core.vocabulary().component(word);
        return VERSION.matcher(word).find()
                || stack.platforms().contains(core.vocabulary().platform(word))
                || stack.components().stream().anyMatch(listed -> listed.name().equals(component));
    }
}
