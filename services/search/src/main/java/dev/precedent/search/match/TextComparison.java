package dev.precedent.search.match;

import java.util.List;

/** Compares a report's words with each candidate's. */
final class TextComparison {
    private static final float TITLE_FACTOR = 2;

    /** A comment stands in for the opening post only where it is clearly nearer. */
    private static final float COMMENT_DISCOUNT = 0.7f;

    static final float RARE = 0.6f;

    private final Profile report;
    private final Rarity rarity;
    private final Weighted title;
    private final Weighted body;
    private final Weighted text;
    private final Weighted opening;
    private final TitleComparison titles;

    TextComparison(Profile report, Rarity rarity) {
        this.report = report;
        this.rarity = rarity;
        title = Weighted.of(report.title(), rarity);
        body = Weighted.of(report.body(), rarity);
        text = title.plus(TITLE_FACTOR, body);
        opening = title.plus(1, body.opening(report.body()));
        titles = new TitleComparison(report, title);
    }

    Weighted text() {
        return text;
    }

    /** Sets the candidate's text features, and returns its text as it was compared. */
    Weighted compare(Candidate candidate) {
        Weighted theirTitle = Weighted.of(candidate.profile.title(), rarity);
        Weighted theirBody = nearestPost(candidate);
        Weighted theirText = theirTitle.plus(TITLE_FACTOR, theirBody);
        candidate.set(Feature.TEXT, text.cosine(theirText));
        candidate.set(Feature.BODY, body.cosine(theirBody));
        candidate.set(Feature.TEXT_FOUND, text.coveredBy(theirText));
        candidate.set(Feature.THEIR_TEXT_FOUND, theirText.coveredBy(text));
        candidate.set(Feature.TITLE_FOUND, title.coveredBy(theirText));
        candidate.set(Feature.THEIR_TITLE_FOUND, theirTitle.coveredBy(text));
        candidate.set(Feature.TITLE_MISSING, title.heaviestMissingFrom(theirText));
        candidate.set(Feature.THEIR_TITLE_MISSING, theirTitle.heaviestMissingFrom(text));
        candidate.set(Feature.LENGTH, Math.log1p(report.body().size()));
        candidate.set(Feature.THEIR_LENGTH, Math.log1p(candidate.passage.size()));
        candidate.set(Feature.CITED, text.contains(candidate.profile.name()) ? rarity.of(candidate.profile.name()) : 0);
        candidate.set(Feature.OPENING, opening.cosine(theirTitle.plus(1, theirBody.opening(candidate.passage))));
        titles.compare(candidate, theirTitle);
        findRareTerms(candidate, theirText);
        return theirText;
    }

    private Weighted nearestPost(Candidate candidate) {
        Weighted nearest = Weighted.of(candidate.profile.body(), rarity);
        float best = candidate.profile.comments().isEmpty() ? 0 : text.cosine(nearest);
        for (Profile.Comment comment : candidate.profile.comments()) {
            Weighted passage = Weighted.of(comment.terms(), rarity);
            float similarity = COMMENT_DISCOUNT * text.cosine(passage);
            if (similarity > best) {
                best = similarity;
                nearest = passage;
                candidate.post = comment.number();
                candidate.passage = comment.terms();
            }
        }
        return nearest;
    }

    private void findRareTerms(Candidate candidate, Weighted theirText) {
        float rarest = 0;
        float rare = 0;
        float identifiers = 0;
        for (Terms terms : List.of(report.body(), report.title())) {
            float rarestHere = 0;
            for (int i = 0; i < terms.size(); i++) {
                if (theirText.contains(terms.term(i))) {
                    float weight = rarity.of(terms.term(i));
                    rarestHere = Math.max(rarestHere, weight);
                    rare += Math.max(0, weight - RARE);
                    identifiers += terms.identifier(i) ? weight * weight * weight : 0;
                }
            }
            rarest = Math.max(rarest, rarestHere);
            candidate.set(Feature.RAREST_TITLE_SHARED, rarestHere);
        }
        candidate.set(Feature.RAREST_SHARED, rarest);
        candidate.set(Feature.RARE_SHARED, Math.log1p(4 * rare));
        candidate.set(Feature.IDENTIFIERS_SHARED, Math.log1p(2 * identifiers));
    }
}
