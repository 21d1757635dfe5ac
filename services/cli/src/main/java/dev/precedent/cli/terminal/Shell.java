package dev.precedent.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The process around a verb. Java cannot tell which single stream is a terminal, so the launcher lists their
 * descriptors in PRECEDENT_TERMINAL.
 */
public record Shell(
        Map<String, String> environment, InputStream in, PrintWriter out, PrintWriter err, Consumer<Duration> sleeper) {

    public static Shell ofProcess() {
        return new Shell(
                System.getenv(), System.in, writer(FileDescriptor.out), writer(FileDescriptor.err), Shell::sleep);
    }

    private static PrintWriter writer(FileDescriptor descriptor) {
        return new PrintWriter(new FileOutputStream(descriptor), false, UTF_8);
    }

    private static void sleep(Duration time) {
        try {
            Thread.sleep(time);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new Failure(Exit.REFUSED, "interrupted");
        }
    }

    public Optional<String> variable(String name) {
        String value = environment.getOrDefault(name, "").strip();
        return value.isEmpty() ? Optional.empty() : Optional.of(value);
    }

    /** Precedent's folder under an XDG base directory. */
    public Path folder(String xdgVariable, String underHome) {
        String home = variable("HOME").orElse(System.getProperty("user.home"));
        return Path.of(variable(xdgVariable).orElse(home + "/" + underHome), "precedent");
    }

    public Path stateFolder() {
        return folder("XDG_STATE_HOME", ".local/state");
    }

    public boolean isTerminal(int descriptor) {
        return environment.getOrDefault("PRECEDENT_TERMINAL", "").contains(Integer.toString(descriptor));
    }

    /** The width that output should keep to; unlimited for a pipe or a file. */
    public int width() {
        if (!isTerminal(1)) {
            return Integer.MAX_VALUE;
        }
        String columns = variable("COLUMNS").orElse("");
        return columns.matches("[1-9]\\d{1,3}") ? Integer.parseInt(columns) : 100;
    }

    /** Prints a result. Whatever the text holds, it cannot steer the terminal. */
    public void say(String text) {
        out.println(SafeText.of(text));
    }

    public void say(Style style, String text) {
        out.println(paint(style, SafeText.of(text)));
    }

    /** Prints to standard error at once, over any progress bar. */
    public void warn(String text) {
        out.flush();
        err.println((isTerminal(2) ? Progress.CLEAR_LINE : "") + SafeText.of(text));
        err.flush();
    }

    String paint(Style style, String text) {
        boolean colours = isTerminal(1)
                && variable("NO_COLOR").isEmpty()
                && !variable("TERM").orElse("").equals("dumb");
        return colours ? style.apply(text) : text;
    }

    public void pause(Duration time) {
        flush();
        sleeper.accept(time);
    }

    public void flush() {
        out.flush();
        err.flush();
    }
}
