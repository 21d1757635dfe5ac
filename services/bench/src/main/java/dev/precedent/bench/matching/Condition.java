package dev.precedent.bench.matching;

import java.util.List;

/** The circumstances in which a question is put. The model is trained under all of them. */
enum Condition {
    PLAIN,
    /** In a tracker of 5 to 500 issues. */
    SMALL,
    /** All issues were filed at one moment. */
    UNDATED,
    /** Only the body is given: no title and no project. */
    PASTED,
    /** Half of the embeddings have not arrived. */
    TRAILING_VECTORS,
    NO_VECTORS;

    static final List<Condition> VARIED = List.of(SMALL, SMALL, UNDATED, UNDATED, PASTED, TRAILING_VECTORS, NO_VECTORS);
}
