package dev.precedent.reader.signature;

import dev.precedent.domain.fact.Signature.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** What people say of a failure in their own words: where it crashes, and where or when it hangs. */
enum Sentences {
    CRASH_SITE(
            Kind.CRASH,
            "(?i:(?<what>seg(?:mentation)? ?(?:fault|v)|sigsegv|sigbus|sigabrt|sigill|sigfpe|bus error|crash))\\w{0,3}+",
            "segf",
            "seg f",
            "segv",
            "segmentation",
            "sigbus",
            "sigabrt",
            "sigill",
            "sigfpe",
            "bus error",
            "crash"),
    THROW_SITE(
            Kind.EXCEPTION,
            "(?<what>NPE|[A-Z]\\w{1,50}(?:Exception|Error))",
            "npe",
            "exception",
            "error in",
            "error at"),
    HANG_SITE(Kind.HANG, Words.HANG, "hang", "hung", "deadlock", "stuck", "freez", "stall"),
    HANG_TRIGGER(Kind.HANG, Words.HANG, "hang", "hung", "deadlock", "stuck", "freez", "stall", "never ") {
        @Override
        String sequel() {
            return "(?: (?:forever|indefinitely))?(?:(?<trigger> (?:when|whenever|while|with|if|after|during|on|at|in|for) (?:[^.,;:!?()]|\\.(?=\\w)){3,100}+)|(?=[\\].,]|$))";
        }
    };

    private static final class Words {
        static final String HANG =
                "(?i:(?<what>hang(?:s|ing|ed)?|hung|deadlock(?:s|ed)?|stuck(?:ed)?|freezes?|stalls|never (?:returns|finishes|completes)))\\b";
        static final String SITE =
                "(?: (?:occurs|occurred|happens|is|was|thrown|raised|somewhere|forever))*+ (?:in|inside|within|at|from)(?: the)?(?: function| method| call to)? [`'\"{]{0,2}"
                        + "(?<f>[A-Za-z_](?:[\\w$]|(?:::|[.#])(?=[A-Za-z_~])){2,120}+)(?<call> ?\\(\\))?";
        static final Pattern DENIED = Pattern.compile(
                "(?i)(?:\\b(?:not|no|never|without|instead of|rather than|would|could|might|if|whether|avoids?)|n't)\\b(?: \\w++){0,3} $");
        static final Pattern FUNCTION = Pattern.compile(
                "[a-zA-Z]_+[a-zA-Z]|::|[a-z][.#][a-z]+[A-Z]|[A-Z]\\w+[.#][a-z]\\w{4}|^[a-z]{2,}+[A-Z][a-z]");
        static final Pattern PERSONAL = Pattern.compile(
                "\\b(?:I|I'm|I've|[Ww]e|[Mm]y|[Oo]ur)\\s|\\?$|[;{]$|^(?://|/\\*|[+#$])|\\b(?:printf|fprintf|println|throw new|LOG\\.|log\\.)");
    }

    private final Kind kind;
    private final Pattern pattern;
    private final String cues;

    Sentences(Kind kind, String subject, String... cues) {
        this.kind = kind;
        this.pattern = Pattern.compile("\\b" + subject + sequel());
        this.cues = String.join("\n", cues);
    }

    /** What must follow the word for the failure. */
    String sequel() {
        return Words.SITE;
    }

    List<String> cues() {
        return cues.lines().toList();
    }

    /** Whether a person or a program's source wrote the line, and not a running program. */
    static boolean isProseOrCode(Line line) {
        return line.level() == Line.Level.NONE
                && Words.PERSONAL.matcher(line.text()).find();
    }

    /** Reads a raw line that begins at {@code offset} in its text. */
    Optional<Failure> read(String line, int offset) {
        var found = pattern.matcher(line);
        while (found.find()) {
            String before = line.substring(Math.max(0, found.start() - 40), found.start());
            if (Words.DENIED.matcher(before).find() || asks(line, found.end())) {
                continue;
            }
            int start = offset + found.start();
            int end = offset + found.end();
            if (this == HANG_TRIGGER) {
                String trigger = found.group("trigger");
                return Optional.of(
                        Failure.told(kind, trigger == null ? "Hang" : "Hang" + trigger, List.of(), start, end));
            }
            if (found.group("call") != null
                    || Words.FUNCTION.matcher(found.group("f")).find()) {
                var frames = List.of(FrameNames.of(found.group("f").replace('#', '.')));
                return Optional.of(Failure.told(kind, name(found.group("what")), frames, start, end));
            }
        }
        return Optional.empty();
    }

    private String name(String what) {
        return switch (kind) {
            case HANG -> "Hang";
            case CRASH -> Signals.describe(what).orElse("Crash");
            default -> what.equals("NPE") ? "NullPointerException" : what;
        };
    }

    private static boolean asks(String line, int from) {
        int question = line.indexOf('?', from);
        int stop = line.indexOf(". ", from);
        return question >= 0 && (stop < 0 || question < stop);
    }
}
