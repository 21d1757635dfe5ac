package dev.precedent.bench.reading;

import dev.precedent.bench.reading.LabelledThread.Labels;
import dev.precedent.bench.reading.LabelledThread.Remedy;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.issue.Status.State;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.knowledge.Verdict;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A kind of fact that is scored, with labels and findings spelt so that they compare as text. */
enum Aspect {
    AFFECTED,
    UNAFFECTED,
    PLATFORMS,
    WORKAROUNDS,
    RESOLUTION;

    private static final Pattern LEADING_NUMBERS = Pattern.compile("\\d++(?:\\.\\d++)*+");
    private static final Set<State> ENDINGS = Set.of(State.FIXED, State.DUPLICATE, State.NOT_PURSUED);

    String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    Stream<String> wanted(Labels labels) {
        return switch (this) {
            case AFFECTED -> versions(labels.affected());
            case UNAFFECTED -> versions(labels.unaffected());
            case PLATFORMS -> labels.platforms().stream();
            case WORKAROUNDS -> labels.workarounds().stream().map(remedy -> remedy.match() + " " + remedy.state());
            case RESOLUTION -> Stream.ofNullable(labels.resolution());
        };
    }

    Stream<String> found(Knowledge knowledge, Labels labels) {
        return switch (this) {
            case AFFECTED -> versions(knowledge, Verdict::seenFailing);
            case UNAFFECTED -> versions(knowledge, verdict -> verdict == Verdict.WORKS);
            case PLATFORMS ->
                knowledge.platforms().stream()
                        .filter(platform ->
                                platform.outcome().seenFailing() && platform.kind() != Platform.Kind.MACHINE)
                        .map(Knowledge.PlatformEntry::name);
            case WORKAROUNDS ->
                knowledge.workarounds().stream()
                        .map(found -> labelledAs(found.text(), labels) + " "
                                + found.state().id());
            case RESOLUTION ->
                Stream.ofNullable(knowledge.conclusion())
                        .map(ending -> ending.claim().status())
                        .filter(status -> ENDINGS.contains(status.state()))
                        .map(status -> status.label());
        };
    }

    private static String labelledAs(String text, Labels labels) {
        return labels.remedyIn(text).map(Remedy::match).orElse(text);
    }

    private static Stream<String> versions(List<List<String>> pairs) {
        return pairs.stream().map(pair -> version(pair.getFirst(), pair.getLast()));
    }

    private static Stream<String> versions(Knowledge knowledge, Predicate<Verdict> wanted) {
        return knowledge.versions().stream()
                .filter(entry -> wanted.test(entry.outcome()))
                .map(entry -> version(entry.component(), String.valueOf(entry.version())));
    }

    /** Kernels compare by their leading numbers, everything else as written. */
    private static String version(String component, String version) {
        var numbers = LEADING_NUMBERS.matcher(version);
        boolean kernel = component.equals("linux") && numbers.lookingAt();
        return component + "@" + (kernel ? numbers.group() : version.toLowerCase(Locale.ROOT));
    }
}
