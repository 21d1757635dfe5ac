package dev.precedent.cli.terminal;

/** The few looks that output has in a terminal. */
public enum Style {
    PLAIN(""),
    HEADING("1"),
    QUIET("2"),
    BAD("31"),
    GOOD("32"),
    DOUBTFUL("33");

    private final String code;

    Style(String code) {
        this.code = code;
    }

    /** The look of an outcome, a verdict or a state. */
    public static Style of(String word) {
        return switch (word) {
            case "fails", "likely-fails" -> BAD;
            case "works", "likely-works", "fixed", "mitigated", "likely" -> GOOD;
            case "mixed", "disputed", "needs-info" -> DOUBTFUL;
            default -> PLAIN;
        };
    }

    String apply(String text) {
        return this == PLAIN ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
