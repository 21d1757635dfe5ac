package dev.precedent.cli.issues;

import dev.precedent.cli.markup.Markdown;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Texts;
import java.io.File;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give the text of a post. */
final class PostText {
    @Option(
            names = {"-m", "--body"},
            paramLabel = "TEXT",
            description = "The text, in Markdown.")
    String body = "";

    @Option(
            names = {"-F", "--file"},
            paramLabel = "FILE",
            description = "Read the text, or a log to put below it, from a file; - is standard input.")
    @Nullable
    File file;

    /** Text and a file together are a remark with its log. With neither, it is whatever was piped in. */
    String read(Shell shell, String typed) {
        String remark = (typed + "\n\n" + body).strip();
        if (file == null) {
            return remark.isEmpty() ? Texts.piped(shell) : remark;
        }
        String text = Texts.read(shell, file.getPath());
        return remark.isEmpty() ? text : remark + "\n\n" + Markdown.fenced(text, "");
    }
}
