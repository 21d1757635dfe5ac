package dev.precedent.cli.terminal;

import java.io.EOFException;
import java.io.UncheckedIOException;
import java.net.UnknownHostException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Ends a verb with a message that says what went wrong and what to do next. */
public final class Failure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Exit exit;
    private final int httpStatus;

    public Failure(Exit exit, String message) {
        this(exit, message, 0);
    }

    public Failure(Exit exit, String message, int httpStatus) {
        super(message);
        this.exit = exit;
        this.httpStatus = httpStatus;
    }

    public static Failure usage(String message) {
        return new Failure(Exit.USAGE, message);
    }

    /** Puts an exception into words for someone who does not read Java. */
    public static String describe(Throwable problem) {
        return switch (problem) {
            case UncheckedIOException wrapper -> describe(Objects.requireNonNull(wrapper.getCause()));
            case NoSuchFileException e -> "no such file or folder";
            case AccessDeniedException e -> "permission denied for " + e.getFile();
            case CharacterCodingException e -> "the text is not UTF-8; save it as UTF-8 (in Excel: CSV UTF-8)";
            case UnknownHostException e -> "unknown host " + e.getMessage();
            case EOFException e -> "it ends too early; was it cut off?";
            default -> Objects.requireNonNullElse(problem.getMessage(), problem.toString());
        };
    }

    public Exit exit() {
        return exit;
    }

    /** The status of the answer that caused this, or 0. */
    public int httpStatus() {
        return httpStatus;
    }
}
