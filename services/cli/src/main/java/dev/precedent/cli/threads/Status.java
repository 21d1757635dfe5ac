package dev.precedent.cli.threads;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Precedent's statuses, and what other trackers call them. */
public enum Status {
    OPEN("open", "", "unresolved|reopened|---"),
    NEEDS_INFO(
            "needs-info",
            "",
            "needs?(more)?info(rmation)?|moreinfo.*|(waitingfor|awaiting|pending)(customer|reporter|user|feedback|info.*)|feedback"),
    CONFIRMED("confirmed", "", "confirmed|accepted|triaged|reproduced"),
    FIXED(
            "fixed",
            "",
            "fixed|done|completed?|implemented|resolved|delivered|released|errata|currentrelease|nextrelease|rawhide|codefix|patchalreadyavailable"),
    MITIGATED("mitigated", "", "workaround.*|workedaround"),
    DUPLICATE("duplicate", "", "duplicated?|dupe?"),
    WONT_FIX(
            "not-pursued",
            "wont-fix",
            "wont(fix|do|implement)|willnotfix|notplanned|cantfix|declined|rejected|later|remind|deferred|outofscope"),
    CANNOT_REPRODUCE(
            "not-pursued",
            "cannot-reproduce",
            "(cannot|cant|couldnot|unableto)reproduce|(not|un)reproducible|worksforme|incomplete|insufficientdata|needsinfoclosed"),
    USER_ERROR(
            "not-pursued",
            "user-error",
            "invalid|nota(bug|problem)|notanissue|(works?|working)?(as|by)(design(ed)?|intended|expected)|usererror"),
    UPSTREAM("not-pursued", "upstream", "upstream|not(our|my)bug|noteclipse|notgnome|moved|thirdparty|external"),
    UNSUPPORTED("not-pursued", "unsupported-config", "unsupported|notsupported|eol|endoflife"),
    STALE("not-pursued", "stale", "stale|abandoned|autoclosed|expired|inactive|obsolete|outofdate|outdated|timedout"),
    CLOSED("closed", "", "closed|verified");

    private final String state;
    private final String reason;
    private final Pattern names;

    Status(String state, String reason, String names) {
        this.state = state;
        this.reason = reason;
        this.names = Pattern.compile(names);
    }

    public String state() {
        return state;
    }

    public String reason() {
        return reason;
    }

    public boolean isOpen() {
        return this == OPEN || this == NEEDS_INFO || this == CONFIRMED;
    }

    /** The status that a word means, whatever its case, spaces and apostrophes. */
    public static Optional<Status> named(String word) {
        String letters = Normalizer.normalize(word, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z]", "");
        return Arrays.stream(values())
                .filter(status -> status.names.matcher(letters).matches())
                .findFirst();
    }

    /** For trackers with a workflow step and a resolution. A site's own resolution that says nothing to us is "closed". */
    public static Status of(String step, String resolution, boolean knownToBeClosed) {
        Status byStep = named(step).orElse(OPEN);
        boolean unresolved = resolution.isBlank()
                || resolution.equals("---")
                || named(resolution).equals(Optional.of(OPEN));
        if (!unresolved) {
            Status resolved = named(resolution).orElse(CLOSED);
            if (step.strip().equalsIgnoreCase("reopened")) {
                return OPEN;
            }
            return resolved == NEEDS_INFO ? CANNOT_REPRODUCE : resolved.isOpen() ? CLOSED : resolved;
        }
        if (step.strip().equalsIgnoreCase("resolved")) {
            return CLOSED;
        }
        return knownToBeClosed && byStep.isOpen() ? CLOSED : byStep;
    }

    /** For trackers where a label such as "wontfix" or "resolution: duplicate" says why an issue was closed. */
    public static Status byLabels(List<String> labels, Status otherwise) {
        return labels.stream()
                .flatMap(label -> named(label.replaceFirst("^.*[:/]", "")).stream())
                .filter(Set.of(DUPLICATE, WONT_FIX, CANNOT_REPRODUCE, USER_ERROR, STALE)::contains)
                .findFirst()
                .orElse(otherwise);
    }
}
