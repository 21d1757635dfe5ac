package dev.precedent.server.web;

import dev.precedent.application.issue.IssueView;
import dev.precedent.application.issue.StatusView;
import dev.precedent.application.search.Triage;
import dev.precedent.domain.fact.Component;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Signature;
import dev.precedent.domain.fact.Trial;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.domain.knowledge.Verdict;
import dev.precedent.domain.verdict.Flag;
import io.quarkus.qute.TemplateExtension;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How values read on a page. Templates call these as methods of their first argument. */
@TemplateExtension
public final class Words {
    private static final DateTimeFormatter DAY =
            DateTimeFormatter.ofPattern("d MMM uuuu", Locale.ENGLISH).withZone(ZoneOffset.UTC);
    private static final DateTimeFormatter MINUTE = DateTimeFormatter.ofPattern(
                    "d MMM uuuu, HH:mm 'UTC'", Locale.ENGLISH)
            .withZone(ZoneOffset.UTC);
    private static final int PARTS_NAMED = 8;

    private Words() {}

    public static String day(Instant time) {
        return DAY.format(time);
    }

    public static String minute(Instant time) {
        return MINUTE.format(time);
    }

    public static String grouped(Number number) {
        return String.format(Locale.ENGLISH, "%,d", number.longValue());
    }

    public static String counted(Number number, String noun) {
        return grouped(number) + " " + noun + (number.longValue() == 1 ? "" : "s");
    }

    public static String capital(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    public static String words(StatusView status) {
        return ofStatus(status.state(), status.reason());
    }

    public static String words(Status.State state) {
        return ofStatus(state, null);
    }

    public static String ofStatus(Status.State state, Status.@Nullable Reason reason) {
        var words = switch (state) {
            case NEEDS_INFO -> "Needs more information";
            case MITIGATED -> "Closed on a workaround";
            default -> capital(state.id().replace('-', ' '));
        };
        return reason == null ? words : words + ": " + words(reason);
    }

    public static String words(Status.Reason reason) {
        return switch (reason) {
            case WONT_FIX -> "won't fix";
            case UPSTREAM -> "belongs upstream";
            case STALE -> "went stale";
            default -> reason.id().replace('-', ' ');
        };
    }

    /** Names a shape and a colour together: works, fails, mixed, open, closed or unknown. */
    public static String tone(StatusView status) {
        return switch (status.state()) {
            case OPEN, CONFIRMED -> "open";
            case NEEDS_INFO -> "unknown";
            case FIXED -> "works";
            case MITIGATED -> "mixed";
            case DUPLICATE, NOT_PURSUED, CLOSED -> "closed";
        };
    }

    public static String tone(Standing standing) {
        return switch (standing) {
            case WORKS, FAILS -> standing.id();
            case DISPUTED -> "mixed";
            case UNTESTED -> "unknown";
        };
    }

    public static String words(Standing standing) {
        return standing == Standing.FAILS ? "Does not help" : capital(standing.id());
    }

    /** For where no heading says that these are workarounds. */
    public static String inList(Standing standing) {
        return switch (standing) {
            case WORKS -> "Workaround";
            case FAILS -> words(standing);
            case DISPUTED, UNTESTED -> words(standing) + " workaround";
        };
    }

    public static String tone(Verdict verdict) {
        return verdict.id().replace("likely-", "");
    }

    public static String words(Verdict verdict) {
        return switch (verdict) {
            case FAILS -> "Hits this stack";
            case LIKELY_FAILS -> "Likely hits this stack";
            case MIXED -> "May hit this stack";
            case UNKNOWN -> "Not known for this stack";
            case LIKELY_WORKS -> "Likely spares this stack";
            case WORKS -> "Spares this stack";
        };
    }

    public static String words(Trial.Result result) {
        return switch (result) {
            case WORKS -> "Worked for";
            case FAILS -> "Did not work for";
            case CHALLENGED -> "Doubted by";
        };
    }

    /** Who reported what, such as "Worked for ann, bo (“but slow”). Did not work for cy." */
    public static String reports(Knowledge.WorkaroundEntry workaround) {
        return workaround.trials().stream()
                .collect(Collectors.groupingBy(
                        Knowledge.TrialEntry::outcome,
                        TreeMap::new,
                        Collectors.mapping(Words::witness, Collectors.toList())))
                .entrySet()
                .stream()
                .map(said -> words(said.getKey()) + " " + listed(said.getValue()) + ".")
                .collect(Collectors.joining(" "));
    }

    private static String witness(Knowledge.TrialEntry trial) {
        return trial.author()
                + (trial.configuration().namesNothing() ? "" : " (" + words(trial.configuration()) + ")")
                + (trial.note() == null ? "" : " (“" + trial.note() + "”)");
    }

    public static String words(Component component) {
        return component.name()
                + (component.version() == null ? "" : " " + component.version())
                + (component.origin() == null ? "" : " (" + component.origin().id() + ")");
    }

    public static List<String> parts(Configuration configuration) {
        return Stream.of(
                        configuration.components().stream().map(Words::words),
                        configuration.platforms().stream().map(Platform::name),
                        configuration.settings().stream())
                .flatMap(part -> part)
                .toList();
    }

    public static String words(Configuration configuration) {
        return listed(parts(configuration));
    }

    /** Names the first few, and counts the rest. */
    public static String listed(List<String> names) {
        return names.size() <= PARTS_NAMED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, PARTS_NAMED - 1)) + " and " + (names.size() - PARTS_NAMED + 1)
                        + " more";
    }

    public static String words(Flag flag) {
        return flag.kind() == Flag.Kind.REGRESSION ? "Regression" : "Grounds to reopen";
    }

    public static String words(Triage.Kind kind) {
        return switch (kind) {
            case REGRESSION -> "Regressions";
            case REOPEN -> "Grounds to reopen";
            case STATUS -> "Suggested statuses";
            case DUPLICATE -> "Suggested duplicates";
        };
    }

    /** A hang has frames, and no message. */
    public static String shown(Signature signature) {
        return signature.message().isBlank() ? capital(signature.kind().id()) : signature.message();
    }

    public static String shown(IssueView.SignatureView signature) {
        return signature.message().isBlank() ? capital(signature.kind().id()) : signature.message();
    }

    public static String ofLink(Link.Kind kind, boolean incoming) {
        return switch (kind) {
            case DUPLICATE_OF -> incoming ? "Duplicated by" : "Duplicate of";
            case CAUSED_BY -> incoming ? "Causes" : "Caused by";
            case SAME_FAILURE -> "Same failure as";
            case SUGGESTED -> "May be the same as";
            case UNRELATED -> "Unrelated to";
        };
    }

    public static String words(IssueView.LinkView link) {
        return ofLink(link.kind(), link.incoming());
    }
}
