package dev.precedent.read;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.cli.formats.Formats;
import dev.precedent.cli.formats.Input;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Texts;
import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.Times;
import dev.precedent.domain.issue.Author;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.issue.Post;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Takes a file for the threads that the importers find in it or, if they find none, for a single post. */
final class Discussions implements Sink {
    /** The importers take the first line of any .txt or .md file for a title, which a log's is not. */
    private static final Pattern TEXT_EXTENSION = Pattern.compile("(?i)\\.(?:txt|md)$");

    private final String project;
    private final Consumer<Discussion> each;
    private final List<String> rejections = new ArrayList<>();
    private boolean found;

    private Discussions(String project, Consumer<Discussion> each) {
        this.project = project;
        this.each = each;
    }

    /** Returns false if some threads of the file were malformed, after naming them. */
    static boolean read(Shell shell, String file, String project, Consumer<Discussion> each) throws IOException {
        var name = file.equals("-") ? "standard input" : file;
        byte[] bytes;
        try (var in = Texts.open(shell, file)) {
            bytes = in.readNBytes(Input.MAX_RECORD + 1);
        }
        if (bytes.length > Input.MAX_RECORD) {
            throw new Failure(Exit.REFUSED, name + " is larger than 64 MiB. Pass the part that matters.");
        }
        var input = new Input(TEXT_EXTENSION.matcher(name).replaceFirst(""), "", true, new ByteArrayInputStream(bytes));
        var sink = new Discussions(project, each);
        try {
            Formats.read(input, Times.EXACT, sink);
        } catch (IOException | BadRecord e) {
            sink.reject(name, Failure.describe(e));
        }
        if (sink.found || input.extension().matches("jsonl?|ndjson")) {
            sink.rejections.forEach(rejection -> shell.warn("precedent: " + rejection));
            return sink.rejections.isEmpty();
        }
        if (name.matches(".*\\.(?:gz|bz2|xz|zip|tgz)")) {
            throw Failure.usage(name + " is compressed; unpack it, or pipe it in with zcat");
        }
        each.accept(Discussion.unfiled(project, "", Texts.decode(bytes)));
        return true;
    }

    @Override
    public void thread(String place, IssueThread thread) {
        found = true;
        var json = thread.json();
        var posts = new ArrayList<>(List.of(post(0, json)));
        json.path("comments").forEach(comment -> posts.add(post(posts.size(), comment)));
        var owner = project.isEmpty() ? json.path("project").asText("") : project;
        each.accept(new Discussion(owner, json.path("title").asText(""), posts));
    }

    @Override
    public void part(String place, IssueThread part) {
        found = true;
        reject(place, "comments that are kept apart from their issue are joined only by `precedent import`");
    }

    @Override
    public void skip(String kind) {
        found = true;
    }

    @Override
    public void reject(String place, String reason) {
        rejections.add(place + ": " + reason);
    }

    private static Post post(int number, JsonNode json) {
        var author = new Author(
                json.path("author").asText(""), json.path("role").asText("").equals("maintainer"));
        return Post.unsaved(number, author, json.path("body").asText(""));
    }
}
