package dev.precedent.cli.threads;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.client.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the original of a duplicate in its comments, which is the only place where many exports name it. */
public final class DuplicateRemarks {
    private static final String HINT = "remarks";
    private static final String FALLBACK = "fallback";
    private static final Duration NEAR_CLOSING = Duration.ofDays(1);
    private static final Pattern REMARK = Pattern.compile(
            "(?i)\\bdup(?:e|licate)?s?(?: (?:of|to|with))?:? (?:(?:bug|issue|ticket) )?[\\[<(]?(?:"
                    + "https?://[^/\\s]+/(?<repository>[\\w./-]{1,200}?)(?:/-)?/issues?/(?<linked>\\d+)"
                    + "|(?:https?://\\S{1,200}?/browse/)?(?<key>(?-i:[A-Z][A-Z0-9_]+)-\\d+)"
                    + "|(?<other>[\\w.-]+/[\\w./-]+)?(?:#|(?<=bug ))(?<number>\\d+))\\b(?<question>[^.!?\\n]{0,80}\\?)?");
    /** What, earlier in the sentence, makes a remark a denial, a guess or one about another issue. */
    private static final Pattern NOT_THIS =
            Pattern.compile("(?i)(?:\\bnot\\b|n['’]t\\b|\\bif\\b|whether|#\\d|/issues/\\d|[A-Z]-\\d|^>)[^.!?;]*$");

    private static final Pattern DENIAL = Pattern.compile("(?i)(?:\\bnot|n['’]t) (?:\\w+ ){0,2}dup");

    private DuplicateRemarks() {}

    /** Marks a thread as one whose comments should be looked at once they have all arrived. */
    public static void expect(IssueThread thread) {
        thread.hints().put(HINT, true);
    }

    /** Names the issue of the same tracker that is the original unless a comment names another. */
    public static void fallBackOn(IssueThread thread, String ref) {
        thread.hints().put(FALLBACK, ref);
    }

    /**
     * Links a duplicate to the last original that its comments name. On GitHub and GitLab, which long had no
     * status for duplicates, such a comment also says why the issue was closed, if it was made at that time.
     */
    public static void apply(IssueThread thread) {
        JsonNode hints = thread.json().path(IssueThread.HINTS);
        boolean declared = thread.state().equals(Status.DUPLICATE.state());
        if (!hints.has(HINT) || thread.json().has("duplicate_of")) {
            return;
        }
        String closed = Json.text(thread.json().path("status"), "changed");
        MatchResult remark = null;
        for (JsonNode comment : thread.json().path("comments")) {
            String body = Json.text(comment, "body");
            if (!comment.has("confidential") && (declared || isNear(Json.text(comment, "created"), closed))) {
                remark = lastRemark(body)
                        .orElse(!declared && DENIAL.matcher(body).find() ? null : remark);
            }
        }
        if (remark != null) {
            link(thread, remark);
        } else if (hints.has(FALLBACK)) {
            linkTo(thread, Json.text(hints, FALLBACK));
        }
        if (!declared && thread.json().has("duplicate_of")) {
            thread.status(Status.DUPLICATE, closed);
        }
    }

    /** Links to the original that a text names, if it names one. */
    public static void linkFrom(IssueThread thread, String text) {
        lastRemark(text).ifPresent(remark -> link(thread, remark));
    }

    /** Links to an issue of the same tracker: by number within the project, or by a Jira key, which names its own. */
    public static void linkTo(IssueThread thread, String ref) {
        String project =
                ref.contains("-") ? ref.substring(0, ref.lastIndexOf('-')) : Json.text(thread.json(), "project");
        thread.duplicateOf(new SourceId(thread.id().scope(), ref), project);
    }

    private static Optional<MatchResult> lastRemark(String body) {
        MatchResult last = null;
        Matcher remark = REMARK.matcher(body);
        while (remark.find()) {
            String before = body.substring(Math.max(0, remark.start() - 120), remark.start());
            if (remark.group("question") == null
                    && !NOT_THIS.matcher(before.substring(before.lastIndexOf('\n') + 1))
                            .find()) {
                last = remark.toMatchResult();
            }
        }
        return Optional.ofNullable(last);
    }

    private static boolean isNear(String time, String other) {
        return !time.isEmpty()
                && !other.isEmpty()
                && Duration.between(Instant.parse(time), Instant.parse(other))
                                .abs()
                                .compareTo(NEAR_CLOSING)
                        <= 0;
    }

    private static void link(IssueThread thread, MatchResult remark) {
        boolean keyed = !thread.id().ref().matches("\\d+");
        if (keyed != (remark.group("key") != null)) {
            return;
        }
        String ref = keyed ? remark.group("key") : Objects.toString(remark.group("linked"), remark.group("number"));
        String repository = Objects.toString(remark.group("repository"), remark.group("other"));
        var original =
                new SourceId(repository == null ? thread.id().scope() : repository.toLowerCase(Locale.ROOT), ref);
        if (original.equals(thread.id())) {
            return;
        }
        if (repository == null) {
            linkTo(thread, ref);
        } else {
            thread.duplicateOf(original, repository);
        }
    }
}
