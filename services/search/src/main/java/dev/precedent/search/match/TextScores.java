package dev.precedent.search.match;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.index.LeafReaderContext;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.util.ArrayUtil;
import org.apache.lucene.util.BytesRef;

/** Scores the whole pool by the terms it shares with a report, one term at a time, most telling first. */
final class TextScores {
    private static final int MAX_TERMS = 96;

    /** Once this many postings are read, the terms left are too common to change the outcome. */
    private static final int MAX_POSTINGS = 250_000;

    private final Pool pool;
    private final Rarity rarity;
    private final List<TermsEnum> dictionaries = new ArrayList<>();
    private final float[] scores;
    private int[] docs = new int[0];
    private int[] impacts = new int[0];
    private int postingsRead;

    private TextScores(Pool pool, Rarity rarity) throws IOException {
        this.pool = pool;
        this.rarity = rarity;
        scores = new float[pool.reader.maxDoc()];
        for (LeafReaderContext leaf : pool.reader.leaves()) {
            dictionaries.add(org.apache.lucene.index.Terms.getTerms(leaf.reader(), MatchFields.TERMS)
                    .iterator());
        }
    }

    /** By document, 1 for the best. Also tells {@code rarity} how many issues of the pool hold each term tried. */
    static float[] of(Profile report, Pool pool, Rarity rarity) throws IOException {
        var scorer = new TextScores(pool, rarity);
        var telling = report.impacts().entrySet().stream()
                .sorted(Comparator.comparingDouble(term -> -term.getValue() * Math.pow(rarity.of(term.getKey()), 2)))
                .limit(MAX_TERMS)
                .toList();
        for (var term : telling) {
            if (scorer.postingsRead < MAX_POSTINGS) {
                scorer.add(term.getKey(), term.getValue());
            }
        }
        return scorer.normalised();
    }

    private void add(int term, float impact) throws IOException {
        BytesRef bytes = MatchFields.bytes(term);
        int holders = 0;
        for (LeafReaderContext leaf : pool.reader.leaves()) {
            TermsEnum dictionary = dictionaries.get(leaf.ord);
            if (dictionary.seekExact(bytes)) {
                postingsRead += dictionary.docFreq();
                docs = ArrayUtil.grow(docs, holders + dictionary.docFreq());
                impacts = ArrayUtil.grow(impacts, docs.length);
                PostingsEnum postings = dictionary.postings(null, PostingsEnum.FREQS);
                for (int doc = postings.nextDoc(); doc != PostingsEnum.NO_MORE_DOCS; doc = postings.nextDoc()) {
                    if (pool.contains(leaf.docBase + doc)) {
                        docs[holders] = leaf.docBase + doc;
                        impacts[holders++] = postings.freq();
                    }
                }
            }
        }
        rarity.count(term, holders);
        float weight = impact * (float) Math.pow(rarity.of(term), 1.5);
        for (int i = 0; i < holders; i++) {
            scores[docs[i]] += weight * impacts[i];
        }
    }

    private float[] normalised() {
        float best = Float.MIN_NORMAL;
        for (float score : scores) {
            best = score > best ? score : best;
        }
        for (int doc = 0; doc < scores.length; doc++) {
            scores[doc] /= best;
        }
        return scores;
    }
}
