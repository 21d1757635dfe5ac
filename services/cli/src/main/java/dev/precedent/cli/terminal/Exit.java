package dev.precedent.cli.terminal;

/** The exit codes that docs/command-line.md promises. */
public enum Exit {
    OK(0),
    REFUSED(1),
    USAGE(2),
    UNAVAILABLE(3),
    DENIED(4),
    NOT_FOUND(5),
    AFFECTED(6);

    private final int code;

    Exit(int code) {
        this.code = code;
    }

    public int code() {
        return code;
    }
}
