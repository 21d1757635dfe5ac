package dev.precedent.search.match;

/**
 * How telling each term is, from near 0 for one that every issue holds to near 1 for one that a single issue does.
 * Terms that retrieval has counted within the pool use that count; the others use the census.
 */
final class Rarity {
    /** As if the tracker held this many more issues: among five, no word is known to be very rare. */
    private static final int UNSEEN_ISSUES = 20;

    private static final int CELLS = 1024;
    private static final float[] LOGARITHMS = new float[4096];

    static {
        for (int i = 0; i < LOGARITHMS.length; i++) {
            LOGARITHMS[i] = (float) Math.log(Math.max(1, i) + 1.0);
        }
    }

    private final Census census;
    private final int issues;
    private final float ceiling;
    private final int[] countedTerms = new int[CELLS];
    private final float[] counted = new float[CELLS];

    Rarity(Census census, int issues) {
        this.census = census;
        this.issues = issues;
        ceiling = (float) Math.log((double) issues + UNSEEN_ISSUES);
    }

    void count(int term, int holders) {
        int cell = cell(term);
        countedTerms[cell] = term;
        counted[cell] = ofHolders(holders);
    }

    float of(int term) {
        float known = counted[cell(term)];
        return known > 0 ? known : ofHolders(Math.round(census.share(term) * issues));
    }

    /** The inverse of {@link #of}: about how many issues hold the term. */
    double holders(int term) {
        return Math.expm1((1 - of(term)) * ceiling);
    }

    private float ofHolders(int holders) {
        return 1 - (holders < LOGARITHMS.length ? LOGARITHMS[holders] : (float) Math.log(holders + 1.0)) / ceiling;
    }

    private int cell(int term) {
        int cell = term & (CELLS - 1);
        while (counted[cell] > 0 && countedTerms[cell] != term) {
            cell = (cell + 1) & (CELLS - 1);
        }
        return cell;
    }
}
