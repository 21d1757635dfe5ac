package dev.precedent.application.input;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Replaces well-known tokens and private keys with a note such as {@code [masked:github-token]}. {@link Input} passes
 * every text through here, so no interface can store one.
 */
public final class Masking {
    private static final int PAIRS = 1 << 14;
    private static final List<List<Start>> BY_FIRST_PAIR = startsByFirstPair();
    private static final BitSet FIRST_PAIRS = IntStream.range(0, PAIRS)
            .filter(pair -> !BY_FIRST_PAIR.get(pair).isEmpty())
            .collect(BitSet::new, BitSet::set, BitSet::or);

    // A request is checked on one thread, in many places that know nothing of the answer.
    private static final ThreadLocal<Set<String>> MASKED = ThreadLocal.withInitial(TreeSet::new);

    private record Start(String text, SecretForm form) {}

    private Masking() {}

    public static String apply(String text) {
        var masked = new StringBuilder(0);
        int copied = 0;
        for (int at = 0; at < text.length() - 1; at++) {
            if (!FIRST_PAIRS.get(pairAt(text, at))) {
                continue;
            }
            for (var start : BY_FIRST_PAIR.get(pairAt(text, at))) {
                if (!text.startsWith(start.text, at)) {
                    continue;
                }
                var found = start.form.pattern().matcher(text).useTransparentBounds(true);
                if (found.region(at, text.length()).lookingAt()) {
                    int group = found.groupCount();
                    masked.append(text, copied, found.start(group)).append("[masked:" + start.form.kind() + "]");
                    MASKED.get().add(start.form.kind());
                    copied = found.end(group);
                    at = copied - 1;
                    break;
                }
            }
        }
        return copied == 0 ? text : masked.append(text, copied, text.length()).toString();
    }

    /** The kinds of secret that this thread has masked since it last asked, for telling the writer. */
    public static List<String> takeKinds() {
        var kinds = MASKED.get();
        var taken = List.copyOf(kinds);
        kinds.clear();
        return taken;
    }

    private static int pairAt(String text, int at) {
        return (text.charAt(at) & 0x7f) << 7 | (text.charAt(at + 1) & 0x7f);
    }

    private static List<List<Start>> startsByFirstPair() {
        var starts = SecretForm.ALL.stream()
                .flatMap(form -> form.starts().stream().map(text -> new Start(text, form)))
                .collect(Collectors.groupingBy(start -> pairAt(start.text, 0)));
        return IntStream.range(0, PAIRS)
                .mapToObj(pair -> starts.getOrDefault(pair, List.of()))
                .toList();
    }
}
