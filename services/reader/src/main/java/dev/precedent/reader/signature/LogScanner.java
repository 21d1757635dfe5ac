package dev.precedent.reader.signature;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Walks a text once and hands each line to the formats that it could be in. */
final class LogScanner {
    private static final Cues<FrameFormat> FRAMES = new Cues<>(List.of(FrameFormat.values()), FrameFormat::cues);
    private static final Cues<MessageFormat> MESSAGES =
            new Cues<>(List.of(MessageFormat.values()), MessageFormat::cues);
    private static final Cues<Sentences> SENTENCES = new Cues<>(List.of(Sentences.values()), Sentences::cues);
    private static final Pattern THREAD = Pattern.compile(
            "goroutine \\d++ |Thread (?:\\d++|0x)|\"[^\"]*+\" .*(?:prio|tid)=|Traceback \\(most|Suppressed: ");
    private static final Cues<Pattern> THREADS = new Cues<>(
            List.of(THREAD),
            pattern -> List.of("goroutine ", "thread ", "prio=", "tid=", "traceback (", "suppressed: "));

    private static final Pattern FRAME_DETAIL = Pattern.compile("\\w++ = |m(?:aj|in)or: ");

    private final Lines lines;
    private final Gatherer gatherer = new Gatherer();
    private final Map<Sentences, Failure> told = new EnumMap<>(Sentences.class);
    private int consumed = -1;

    private LogScanner(String text) {
        lines = new Lines(text);
    }

    /** Every failure in the text: those that logs show, in order, and then those that prose tells of. */
    static List<Failure> scan(String text) {
        var scanner = new LogScanner(text);
        for (int index = 0; index < scanner.lines.count(); index++) {
            if (index != scanner.consumed) {
                scanner.read(index);
            }
        }
        var failures = new ArrayList<>(scanner.gatherer.failures());
        failures.addAll(scanner.told.values());
        return failures;
    }

    private void read(int index) {
        String raw = lines.raw(index);
        if (readLog(raw, index)) {
            return;
        }
        for (var sentence : SENTENCES.in(raw)) {
            if (!told.containsKey(sentence)) {
                sentence.read(raw, lines.start(index)).ifPresent(failure -> told.put(sentence, failure));
            }
        }
    }

    private boolean readLog(String raw, int index) {
        var frameFormats = FRAMES.in(raw);
        var messageFormats = MESSAGES.in(raw);
        if (gatherer.inTraceback(index)) {
            messageFormats = Stream.concat(Stream.of(MessageFormat.TRACEBACK_END), messageFormats.stream())
                    .toList();
        }
        boolean thread = !THREADS.in(raw).isEmpty();
        if (frameFormats.isEmpty() && messageFormats.isEmpty() && !thread) {
            return false;
        }
        var line = lines.clean(index);
        if (thread && THREAD.matcher(line.text()).lookingAt()) {
            gatherer.endStack(line);
            return true;
        }
        for (var format : frameFormats) {
            var frame = format.read(line, lines);
            if (frame.isPresent()) {
                gatherer.add(frame.get(), line);
                return true;
            }
        }
        if (FRAME_DETAIL.matcher(line.text()).lookingAt() && gatherer.withinStack(line)) {
            return true;
        }
        for (var format : messageFormats) {
            var headline = format.read(line, lines);
            if (headline.isPresent()) {
                gatherer.add(headline.get());
                consumed = headline.get().last().index();
                return true;
            }
        }
        return false;
    }
}
