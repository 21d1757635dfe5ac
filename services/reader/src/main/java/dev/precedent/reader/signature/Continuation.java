package dev.precedent.reader.signature;

import java.util.regex.Pattern;

/** A message together with the following lines that finish it. */
record Continuation(String message, Line last) {
    private static final int MOST_LINES = 2;
    private static final Pattern DANGLING =
            Pattern.compile("(?:^|[,=(]|&&|\\|\\||(?i:error|failed):|\\b(?:to|of|the|for|with))$");
    private static final Pattern NOT_TEXT = Pattern.compile("at |#\\d|note: |stack backtrace|Traceback|File \"|[-=*$]");
    private static final String WHAT = "what():";

    static Continuation of(MessageFormat format, String message, Line line, Lines lines) {
        if (format == MessageFormat.CPP_TERMINATE) {
            return lines.after(line)
                    .filter(next -> next.text().startsWith(WHAT))
                    .map(next -> new Continuation(
                            message + ": "
                                    + next.text().substring(WHAT.length()).strip(),
                            next))
                    .orElse(new Continuation(message, line));
        }
        var whole = new Continuation(message, line);
        for (int n = 0; n < MOST_LINES && whole.unfinished(format); n++) {
            var next = lines.after(whole.last)
                    .filter(candidate -> !NOT_TEXT.matcher(candidate.text()).lookingAt());
            if (next.isEmpty()) {
                break;
            }
            whole = new Continuation((whole.message + " " + next.get().text()).strip(), next.get());
        }
        return whole;
    }

    private boolean unfinished(MessageFormat format) {
        if (format == MessageFormat.GLIBC_ASSERTION) {
            return !message.contains(" failed");
        }
        return DANGLING.matcher(message)
                .region(Math.max(0, message.length() - 8), message.length())
                .useTransparentBounds(true)
                .find();
    }
}
