package dev.precedent.application.check;

import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.ComponentInput;
import dev.precedent.application.input.ConfigurationInput;
import dev.precedent.application.input.Input;
import dev.precedent.application.search.Indexer;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.verdict.Assessment;
import dev.precedent.domain.verdict.Stack;
import dev.precedent.search.check.Candidates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers "does this hit my stack?" from the projects that a caller may read. */
public final class Checks {
    private static final int USUAL_LIMIT = 50;

    /** The index's candidates are judged and ranked in rounds of this many, so a page costs the same in any archive. */
    private static final int ROUND = 200;

    /** Bounds the work of a page that few candidates qualify for. */
    private static final int ROUNDS_PER_PAGE = 6;

    private static final int DEEPEST = 1_000_000;
    private static final int MOST_COMPONENTS = 5_000;

    private final Core core;
    private final Indexer indexer;

    /**
     * A stack, by its parts or as pasted text or both.
     *
     * @param text a module list, a package list or another tool's output
     */
    public record CheckInput(
            @Nullable List<ComponentInput> components,
            @Nullable List<String> platforms,
            @Nullable Object settings,
            @Nullable String text,
            @Nullable Integer limit,
            @Nullable String after) {

        /** Paging given beside the request takes the place of its own. */
        public CheckInput paged(@Nullable Integer otherLimit, @Nullable String otherAfter) {
            return new CheckInput(
                    components,
                    platforms,
                    settings,
                    text,
                    otherLimit == null ? limit : otherLimit,
                    otherAfter == null ? after : otherAfter);
        }
    }

    private record Judged(Issue issue, Assessment assessment) {}

    public Checks(Core core, Indexer indexer) {
        this.core = core;
        this.indexer = indexer;
    }

    public CheckPage check(Caller caller, CheckInput input) {
        var configuration = configuration(input);
        int limit = Input.limit(input.limit == null ? null : input.limit.toString(), USUAL_LIMIT);
        int from =
                input.after == null || input.after.isEmpty() ? 0 : (int) Input.number("after", input.after, 0, DEEPEST);
        int first = from - from % ROUND;
        int until = first + ROUNDS_PER_PAGE * ROUND;
        var found = indexer.ask(
                caller.mark().position(),
                index -> index.read(searcher ->
                        Candidates.best(searcher, configuration, core.vocabulary(), caller::mayRead, until + 1)));
        var ids = found.value();
        var stack = new Stack(configuration, core.vocabulary());
        var hits = new ArrayList<CheckHit>();
        for (int start = first; start < Math.min(until, ids.size()); start += ROUND) {
            var round = judge(stack, ids.subList(start, Math.min(start + ROUND, ids.size())));
            for (int place = Math.max(0, from - start); place < round.size(); place++) {
                if (hits.size() == limit) {
                    return new CheckPage(hits, Integer.toString(start + place), configuration, found.behind());
                }
                hits.add(CheckHit.of(round.get(place).issue, round.get(place).assessment));
            }
        }
        return new CheckPage(hits, ids.size() > until ? Integer.toString(until) : null, configuration, found.behind());
    }

    private List<Judged> judge(Stack stack, List<Long> ids) {
        return core.cache().getAll(ids).stream()
                .flatMap(issue -> stack.assess(issue).map(assessment -> new Judged(issue, assessment)).stream())
                .sorted(Comparator.comparingDouble(judged -> -judged.assessment.rank()))
                .toList();
    }

    private Configuration configuration(CheckInput input) {
        var named =
                new ConfigurationInput(input.components, input.platforms, input.settings).resolve(core.vocabulary());
        var pasted = input.text == null ? Configuration.EMPTY : core.reader().readStack(Input.body("text", input.text));
        var both = new Configuration(
                union(named.components(), pasted.components()),
                union(named.platforms(), pasted.platforms()),
                union(named.settings(), pasted.settings()));
        if (both.components().isEmpty() && both.platforms().isEmpty()) {
            throw input.text == null
                    ? Refusal.invalid("components", "or platforms or text is required")
                    : Refusal.invalid(
                            "text",
                            "names no component with a version and no known platform; paste a module list, or write ucx@1.16.0");
        }
        if (both.components().size() > MOST_COMPONENTS) {
            throw new Refusal(Refusal.Kind.TOO_LARGE, "text", "names more than " + MOST_COMPONENTS + " components");
        }
        return both;
    }

    private static <T> List<T> union(List<T> some, List<T> others) {
        return Stream.concat(some.stream(), others.stream()).distinct().toList();
    }
}
