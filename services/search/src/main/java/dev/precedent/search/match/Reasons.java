package dev.precedent.search.match;

import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.knowledge.Knowledge;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says in words why a candidate was found. It quotes only the report, since the index keeps terms as hashes. */
final class Reasons {
    private static final int MOST_LISTED = 5;
    private static final float ALIKE = 0.5f;
    private static final float NEAR_IN_MEANING = 0.55f;
    private static final float TELLING = 0.3f;

    private final Report report;
    private final Rarity rarity;

    /** The report's terms as it spells them, most telling first. */
    private final List<Term> terms;

    private record Term(int hash, String spelling, float weight) {}

    Reasons(Report report, Rarity rarity) {
        this.report = report;
        this.rarity = rarity;
        var found = new LinkedHashMap<Integer, Term>();
        Words.scan(report.title() + "\n" + Terms.excerpt(report.body()), (hash, spelling, identifier) -> {
            if (spelling.length() > 2 && rarity.of(hash) >= TELLING) {
                found.putIfAbsent(hash, new Term(hash, spelling, rarity.of(hash) + (identifier ? 0.15f : 0)));
            }
        });
        terms = found.values().stream()
                .sorted(Comparator.comparingDouble(term -> -term.weight))
                .toList();
    }

    /** The report's failure that the candidate comes nearest to. */
    @Nullable
    Signature failure(Candidate candidate) {
        FailureComparison.Pair pair = candidate.failures;
        return report.knowledge().signatures().stream()
                .map(Knowledge.Backed::claim)
                .filter(signature -> pair != null && pair.ours().standsFor(signature))
                .findFirst()
                .orElse(null);
    }

    List<String> of(Candidate candidate) {
        var reasons = new ArrayList<String>();
        addFailure(candidate, reasons);
        if (candidate.get(Feature.CITED) >= TextComparison.RARE) {
            reasons.add("The report mentions this issue's number");
        }
        if (candidate.get(Feature.TITLE) >= ALIKE) {
            reasons.add(candidate.get(Feature.TITLE_LETTERS) == 1 ? "The same title" : "A similar title");
        }
        if (candidate.get(Feature.HAS_MEANING) > 0 && candidate.get(Feature.MEANING) >= NEAR_IN_MEANING) {
            reasons.add("Describes a similar problem");
        }
        add(
                reasons,
                candidate.post == 0 ? "Both mention " : "Its comment " + candidate.post + " also mentions ",
                sharedTerms(candidate));
        add(
                reasons,
                "Both name the workaround ",
                report.knowledge().workarounds().stream()
                        .filter(workaround -> candidate.profile.names(Profile.term(workaround)))
                        .map(Knowledge.WorkaroundEntry::text));
        add(
                reasons,
                "Both involve ",
                report.knowledge().versions().stream()
                        .filter(version -> candidate.profile.names(Profile.term(version)))
                        .map(Knowledge.VersionEntry::component));
        return reasons.isEmpty() ? List.of("Only a faint resemblance") : reasons;
    }

    private void addFailure(Candidate candidate, List<String> reasons) {
        FailureComparison.Pair pair = candidate.failures;
        Signature ours = failure(candidate);
        if (pair == null || ours == null) {
            return;
        }
        if (pair.same()) {
            reasons.add((ours.distinctive() ? "The same failure: " : "The same common error: ") + ours.message());
        } else if (pair.message() >= ALIKE) {
            reasons.add("An error much like: " + ours.message());
        }
        if (pair.frames() >= TELLING) {
            add(
                    reasons,
                    "Both stacks pass through ",
                    ours.frames().stream()
                            .filter(frame -> pair.theirs().passesThrough(frame))
                            .filter(frame -> rarity.of(Words.term('f', frame)) >= TELLING));
        }
    }

    /** Leaves out the parts of an identifier that is listed whole. */
    private Stream<String> sharedTerms(Candidate candidate) {
        var listed = new ArrayList<String>();
        for (Term term : terms) {
            if (listed.size() < MOST_LISTED
                    && (candidate.passage.contains(term.hash)
                            || candidate.profile.title().contains(term.hash))
                    && listed.stream().noneMatch(whole -> whole.contains(term.spelling))) {
                listed.removeIf(term.spelling::contains);
                listed.add(term.spelling);
            }
        }
        return listed.stream();
    }

    private static void add(List<String> reasons, String lead, Stream<String> items) {
        String list = items.distinct().limit(MOST_LISTED).collect(Collectors.joining(", "));
        if (!list.isEmpty()) {
            reasons.add(lead + list);
        }
    }
}
