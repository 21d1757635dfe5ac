package dev.precedent.search.match;

import java.util.List;

/** What the model is told about a report and one candidate. None depends on a tracker's words or on its calendar. */
public enum Feature {
    /** The retrieval score, as a share of the best. */
    RETRIEVAL,
    /** The cosine of title and body together, terms weighted by rarity. */
    TEXT,
    TEXT_LEAD,
    TEXT_RANK,
    TITLE,
    BODY,
    /** As {@link #TEXT}, of the title and the first sentences. */
    OPENING,
    SAME_BODY,
    SAME_TITLE,
    TITLE_ADDS,
    THEIR_TITLE_ADDS,
    /** Another title over a copied body. */
    CLONE,
    /** Another title, filed just before or after. */
    SERIES,
    /** A like title over another body. */
    RETOLD,
    /** Shared runs of three letters, which see through typos and split words. */
    TITLE_LETTERS,
    TITLE_FOUND,
    THEIR_TITLE_FOUND,
    TITLE_IN_TITLE,
    THEIR_TITLE_IN_TITLE,
    TITLE_MISSING,
    THEIR_TITLE_MISSING,
    TITLE_SWAPPED,
    TITLE_PREFIX,
    TITLE_NUMBERS_DIFFER,
    /** Shared pairs of neighbouring words. */
    TITLE_PAIRS,
    /** The share of the longer title in words that begin or end both, if the titles differ. */
    TITLE_ENDS,
    /** The titles differ in one place, by a word or two each. */
    TITLE_REWORDED,
    /** One title is the other with words put in at one place. */
    TITLE_EXTENDED,
    /** How many words of the title are nowhere in the other's text. */
    TITLE_WORDS_ABSENT,
    THEIR_TITLE_WORDS_ABSENT,
    /** Each title has an identifier that is nowhere in the other's text. */
    BOTH_NAME_ANOTHER,
    TEXT_FOUND,
    THEIR_TEXT_FOUND,
    RAREST_SHARED,
    RAREST_TITLE_SHARED,
    RARE_SHARED,
    IDENTIFIERS_SHARED,
    CITED,
    HAS_MEANING,
    /** The cosine of the sentence embeddings. */
    MEANING,
    MEANING_LEAD,
    MEANING_RANK,
    /** How near the candidate is to the best of the others. */
    NEIGHBOURS_TEXT,
    NEIGHBOURS_MEANING,
    /** How near it is to the others on the whole: a generic report resembles everything. */
    CROWD_MEANING,
    AGE,
    POOL,
    /** The report is for another project, or for none. */
    ELSEWHERE,
    TITLE_WEIGHT,
    THEIR_TITLE_WEIGHT,
    LENGTH,
    THEIR_LENGTH,
    HAS_FAILURE,
    BOTH_HAVE_FAILURES,
    SAME_FINGERPRINT,
    SAME_DISTINCTIVE,
    /** The logarithm of how many issues hold that fingerprint. */
    HOLDERS,
    /** The share of both sides' failures that the other has too. */
    FAILURES_SHARED,
    MESSAGE,
    MESSAGE_FOUND,
    /** How much of the failure that the other side explains least is missing there. */
    UNEXPLAINED,
    THEIR_UNEXPLAINED,
    /** Each side has a failure that the other lacks, however alike their wording or their outer errors are. */
    BOTH_UNEXPLAINED,
    THEIR_MESSAGE_FOUND,
    ERRNO_AGREES,
    ERRNO_DIFFERS,
    BOTH_HAVE_FRAMES,
    FRAMES,
    TOP_FRAME,
    CODES_AGREE,
    CODES_DIFFER,
    COMPONENTS,
    WORKAROUND,
    /** Near 1 when the whole shortlist lies in other projects, where titles say less and failures more. */
    ACROSS;

    public static final List<Feature> ALL = List.of(values());

    /** Its place in a row of features. */
    @SuppressWarnings("EnumOrdinal")
    public int column() {
        return ordinal();
    }
}
