package dev.precedent.reader.signature;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;

/** The signals that mean a crash, under one name each however a shell, debugger or launcher prints them. */
enum Signals {
    SIGSEGV("Segmentation fault", "segv|segmentation|seg ?fault|exc_bad_access|access_violation|signal:? 11\\b"),
    SIGBUS("Bus error", "sigbus|bus error|signal:? 7\\b"),
    SIGILL("Illegal instruction", "sigill|illegal instruction|exc_bad_instruction|signal:? 4\\b"),
    SIGFPE("Floating point exception", "sigfpe|floating.point exception|signal:? 8\\b"),
    SIGABRT("Aborted", "sigabrt|abort|signal:? 6\\b"),
    SIGKILL("Killed", "sigkill|signal:? 9\\b");

    private final String description;
    private final Pattern spellings;

    Signals(String description, String spellings) {
        this.description = description;
        this.spellings = Pattern.compile(spellings, Pattern.CASE_INSENSITIVE);
    }

    static Optional<String> describe(String text) {
        return Arrays.stream(values())
                .filter(signal -> signal.spellings.matcher(text).find())
                .findFirst()
                .map(signal -> signal.description);
    }
}
