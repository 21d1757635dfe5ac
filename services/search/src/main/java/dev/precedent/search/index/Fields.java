package dev.precedent.search.index;

import org.apache.lucene.index.Term;

/** The fields of an issue's document. */
public final class Fields {
    /** The id, as a term and as numeric doc values. */
    public static final String ID = "id";

    /** All of the text, with positions. A keyword costs one look-up here instead of one in each field. */
    public static final String TEXT = "text";

    /** With positions. */
    public static final String TITLE = "title";

    /** The messages, frames and codes of failure signatures, with positions. */
    public static final String SIGNATURE = "signature";

    /** Epoch milliseconds, as points and numeric doc values. */
    public static final String CREATED = "created";

    /** Epoch milliseconds, as points and numeric doc values. */
    public static final String UPDATED = "updated";

    public static final String COMMENT_COUNT = "comment-count";
    public static final String OCCURRENCES = "occurrences";

    /** Holds the terms of every {@link Tag}. */
    static final String TAGS = "tags";

    static final String FACETS = "facets";
    static final String CARD = "card";
    static final String LARGE_CARD = "large-card";
    static final String POST = "post";

    /** A {@link Rendering} as binary doc values, and its issue's label as a term. */
    static final String RENDERING = "rendering";

    private Fields() {}

    public static Term id(long id) {
        return new Term(ID, Long.toString(id));
    }
}
