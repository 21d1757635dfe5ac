package dev.precedent.read;

import dev.precedent.domain.fact.Claim;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Observation;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Question;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.fact.Workaround;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A claim in one line, for people. */
record Wording(String label, String text) {
    static Wording of(Claim claim) {
        return switch (claim) {
            case Observation seen ->
                new Wording(seen.outcome().id(), of(seen.configuration()) + aside("", seen.symptom()));
            case Workaround proposed -> new Wording("proposed", proposed.text());
            case Trial trial ->
                new Wording(
                        "tried",
                        trial.workaround().text() + ": " + trial.result().id() + aside("on ", trial.configuration()));
            case Signature signature -> new Wording(signature.kind().id(), signature.message());
            case Question question -> new Wording("asks", question.text());
            case Reference other ->
                new Wording(other.relation().id(), Objects.toString(other.project(), "") + "#" + other.ref());
            case Fix fix -> new Wording("fixed in", new Component(fix.component(), fix.fixed()).label());
            case Conclusion(var status) ->
                new Wording(
                        "ends",
                        status.label()
                                + aside("covers ", status.covers())
                                + aside("reopen when ", status.reopenWhen()));
            case Link link -> new Wording(link.kind().id(), link.issue().label());
        };
    }

    private static String of(Configuration configuration) {
        var components = configuration.components().stream()
                .map(part -> part.label()
                        + (part.origin() == null ? "" : " [" + part.origin().id() + "]"));
        return Stream.of(
                        components,
                        configuration.platforms().stream().map(Platform::name),
                        configuration.settings().stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining(", "));
    }

    private static String aside(String lead, @Nullable Configuration configuration) {
        return configuration == null || configuration.namesNothing() ? "" : aside(lead, of(configuration));
    }

    private static String aside(String lead, @Nullable String text) {
        return text == null ? "" : " (" + lead + text + ")";
    }
}
