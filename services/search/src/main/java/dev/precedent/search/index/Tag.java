package dev.precedent.search.index;

import dev.precedent.domain.version.Version;
import dev.precedent.domain.version.VersionRange;
import java.util.Collection;
import java.util.Locale;
import org.apache.lucene.index.Term;
import org.apache.lucene.search.PrefixQuery;
import org.apache.lucene.search.Query;
import org.apache.lucene.search.TermInSetQuery;
import org.apache.lucene.search.TermQuery;
import org.apache.lucene.search.TermRangeQuery;

/** A kind of exact value that an issue can be found by. Case does not matter. */
public enum Tag {
    PROJECT('p'),
    STATUS('s'),
    REASON('r'),
    LABEL('l'),
    AUTHOR('a'),
    ASSIGNEE('g'),
    REF('#'),
    WORKAROUND('w'),
    FINGERPRINT('f'),
    FAILS_ON('x'),
    WORKS_ON('o'),
    AFFECTS('A'),
    WORKS('W'),
    FIXED_IN('F'),
    FLAG('!'),
    SUSPECT('S'),
    SUSPECT_PLATFORM('P');

    /** Stands for the component in {@code fixed-in:1.17}. */
    public static final String ANY_COMPONENT = "*";

    /** The {@link #FLAG} of an issue whose thread suggests another status. */
    public static final String SUGGESTED_STATUS = "status";

    private static final int LONGEST = 500;
    private static final String BEFORE_KEY = "\0";
    private static final String BEFORE_UNORDERED = "\1";

    private final char prefix;

    Tag(char prefix) {
        this.prefix = prefix;
    }

    /** The {@link #FLAG} of an open issue that may repeat one in that project. */
    public static String suggestedLinkTo(String project) {
        return "link " + project;
    }

    public Term term(String value) {
        return new Term(Fields.TAGS, text(value));
    }

    public Query is(String value) {
        return new TermQuery(term(value));
    }

    public Query isAnyOf(Collection<String> values) {
        return new TermInSetQuery(
                Fields.TAGS, values.stream().map(value -> term(value).bytes()).toList());
    }

    public Query within(String component, VersionRange range) {
        var start = text(component) + BEFORE_KEY;
        return TermRangeQuery.newStringRange(Fields.TAGS, start + range.from(), start + range.until(), true, false);
    }

    /** Finds a version that has no order by how it begins, as one abbreviates a commit hash. */
    public Query startingWith(String component, String version) {
        return new PrefixQuery(new Term(Fields.TAGS, text(component + BEFORE_UNORDERED + version)));
    }

    String text(String value) {
        return prefix + clip(value).toLowerCase(Locale.ROOT);
    }

    String text(String component, String version) {
        return Version.parse(version)
                .map(ordered -> text(component) + BEFORE_KEY + ordered.key())
                .orElseGet(() -> text(component + BEFORE_UNORDERED + version));
    }

    /** Lucene refuses a whole document for one overlong term. */
    static String clip(String value) {
        return value.length() > LONGEST ? value.substring(0, LONGEST) : value;
    }
}
