package dev.precedent.cli.formats;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Post;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.SourceId;
import java.io.IOException;
import java.io.StringWriter;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.input.BoundedReader;

/** A thread as text: a title line, then posts under [author] lines. */
final class PlainThread {
    private static final Pattern AUTHOR = Pattern.compile(
            "\\[(@?(?=[^]]*\\p{L})[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.,'’@+()-]*(?:\\h[\\p{L}(][\\p{L}\\p{M}\\p{N}_.,'’()-]*){0,4}(?:\\[bot])?)]\\h*");
    /** What people and programs put in brackets on a line of its own. */
    private static final Pattern NOT_A_NAME = Pattern.compile(
            "(?i).*\\b(?:hangs?|hung|snip(?:ped)?|truncated|omitted|elided|removed|redacted|skipped|repeat(?:s|ed)|lines|output|crash(?:es|ed)|exited|killed|completed|screenshot|thread|debugging)\\b.*"
                    + "|ok|done|cut|etc\\.?|edit|update|image|code|log|info|warn(?:ing)?|error|debug|fatal|fail(?:ed)?|pass(?:ed)?");

    private static final Pattern FENCE = Pattern.compile(" {0,3}(?:```[^`]*|~~~[\\w ]*)");

    private PlainThread() {}

    static void read(Input input, Sink sink) throws IOException {
        var whole = new StringWriter();
        if (new BoundedReader(input.text(), Input.MAX_RECORD).transferTo(whole) == Input.MAX_RECORD) {
            throw new BadRecord("a thread as text may be 64 MiB at most");
        }
        List<String> lines = whole.toString()
                .lines()
                .map(String::stripTrailing)
                .dropWhile(String::isEmpty)
                .toList();
        List<Integer> starts = authorLines(lines);
        if (starts.isEmpty()
                && !(input.named() && Set.of("txt", "md").contains(input.extension()) && !lines.isEmpty())) {
            input.notAnExport(
                    sink, "this is no export that Precedent reads, nor a title line with posts under [author] lines");
            return;
        }
        if (FENCE.matcher(lines.getFirst()).matches()) {
            throw new BadRecord("the first line is a code fence, not a title; remove the fence around the thread");
        }
        var posts = new ArrayList<Post>();
        int from = 1;
        String author = "";
        for (int end : Stream.concat(starts.stream(), Stream.of(lines.size())).toList()) {
            String body = lines.subList(Math.min(from, end), end).stream()
                    .dropWhile(String::isEmpty)
                    .collect(Collectors.joining("\n"));
            if (!author.isEmpty() || !body.isBlank()) {
                posts.add(Post.comment("").author(author).body(body));
            }
            from = end + 1;
            author = end < lines.size() ? author(lines.get(end)) : "";
        }
        String title = starts.contains(0) ? "" : lines.getFirst();
        ObjectNode opening =
                posts.isEmpty() ? Json.object() : posts.removeFirst().json();
        var thread = new IssueThread(new SourceId("text", ref(title, opening)), input.project()).title(title);
        thread.json().setAll(opening);
        posts.forEach(thread::add);
        sink.thread(input.name(), thread);
    }

    /** File names repeat and change, so the thread is known by how it starts. Later posts then join it. */
    private static String ref(String title, JsonNode opening) {
        String start = title
                + Json.text(opening, "author")
                + Json.text(opening, "body").lines().findFirst().orElse("");
        return "text-"
                + DigestUtils.sha256Hex(Normalizer.normalize(start, Normalizer.Form.NFKC)
                                .replaceAll("[^\\p{L}\\p{N}]", ""))
                        .substring(0, 12);
    }

    /** An author line stands outside code, after an empty line, and before one if the first author line does. */
    private static List<Integer> authorLines(List<String> lines) {
        var starts = new ArrayList<Integer>();
        boolean spaced = true;
        for (int at = 0; at < lines.size(); at++) {
            if (FENCE.matcher(lines.get(at)).matches()) {
                at = closingFence(lines, at);
            } else if (!author(lines.get(at)).isEmpty()) {
                boolean gapAfter = at + 1 == lines.size() || lines.get(at + 1).isEmpty();
                if (starts.isEmpty()
                        && lines.subList(Math.min(1, at), at).stream().allMatch(String::isEmpty)) {
                    spaced = gapAfter;
                    starts.add(at);
                } else if (lines.get(at - 1).isEmpty() && (gapAfter || !spaced)) {
                    starts.add(at);
                }
            }
        }
        return starts;
    }

    private static int closingFence(List<String> lines, int opening) {
        for (int at = opening + 1; at < lines.size(); at++) {
            if (FENCE.matcher(lines.get(at)).matches()) {
                return at;
            }
        }
        return opening;
    }

    private static String author(String line) {
        Matcher author = AUTHOR.matcher(line);
        return line.length() <= 80
                        && author.matches()
                        && !NOT_A_NAME.matcher(author.group(1)).matches()
                ? author.group(1)
                : "";
    }
}
