package dev.precedent.reader.language;

import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts prose into sentences, and finds the mentions and cues of each. */
record Sentences(String text, MentionFinder finder) {
    /** Longer runs of tokens are cut, which bounds the work that is quadratic in a sentence. */
    private static final int LONGEST = 100;

    List<Sentence> in(Block block, int end, @Nullable String subject) {
        var tokens = MentionFinder.typed(text, block.start(), end);
        var sentences = new ArrayList<Sentence>();
        int from = 0;
        for (int at = 1; at <= tokens.size(); at++) {
            if (at == tokens.size() || at - from >= LONGEST || endsSentence(tokens, at)) {
                sentences.add(of(block, tokens.subList(from, at), subject));
                from = at;
            }
        }
        return sentences;
    }

    Sentence of(Block block, List<Token> raw, @Nullable String subject) {
        int start = raw.getFirst().start();
        int end = raw.getLast().end();
        boolean asks = raw.stream().skip(Math.max(0, raw.size() - 3)).anyMatch(token -> token.is("?"));
        var tokens = spoken(finder.inSentence(text, withoutExamples(raw), subject));
        return new Sentence(
                block,
                start > 0 && text.charAt(start - 1) == '`' ? start - 1 : start,
                end < text.length() && text.charAt(end) == '`' ? end + 1 : end,
                tokens,
                Phrases.in(tokens),
                asks);
    }

    private static boolean endsSentence(List<Token> tokens, int next) {
        var last = tokens.get(next - 1);
        boolean closed = last.isSign(")\"*") && next > 1 && tokens.get(next - 2).isSign(".?!");
        if (last.isSign("。！")) {
            return true;
        }
        if (tokens.get(next).glued() || !(closed || last.isSign(".?!"))) {
            return false;
        }
        return !last.is(".") || next < 2 || !Words.ABBREVIATION.has(tokens.get(next - 2).word());
    }

    /** Drops a template's "(e.g. v1.2)" and "(a/b/c/...)". */
    private static List<Token> withoutExamples(List<Token> tokens) {
        for (int open = 0; open + 2 < tokens.size(); open++) {
            if (!tokens.get(open).isSign("([")) {
                continue;
            }
            int close = open;
            while (close < tokens.size() - 1 && !tokens.get(close).isSign(")]")) {
                close++;
            }
            var first = tokens.get(open + 1);
            var last = tokens.get(Math.max(open, close - 1));
            if (first.is("e") || first.is("eg") || first.is("example") || tokens.get(open + 2).is("example") || last.is("etc") || last.is("…") || (last.is(".") && tokens.get(close - 2).isSign(".") | tokens.get(close - 2).is("etc"))) {
                var kept = new ArrayList<>(tokens.subList(0, open));
                kept.addAll(withoutExamples(tokens.subList(close + 1, tokens.size())));
                return kept;
            }
        }
        return tokens;
    }

    /** Leaves out the signs that are not heard: emphasis, quotes, the hyphens inside words and the parts of paths. */
    private static List<Token> spoken(List<Token> tokens) {
        var kept = new ArrayList<Token>(tokens.size());
        boolean menu = isMenu(tokens);
        var before = tokens.isEmpty() ? null : tokens.getFirst();
        for (var token : tokens) {
            boolean inPath = token.kind() == Token.Kind.WORD && token.glued() && before != null && ((before.isSign("./\\=@\"") && before.glued()) || (before.is("/") && tokens.size() > 2));
            boolean silent = inPath || token.isSign("*_\"'`#~^") || (token.is("-") && token.glued());
            before = token;
            if (!silent && !(menu && token.mention() instanceof Mention.Place)) {
                kept.add(token);
            }
        }
        return kept;
    }

    /** A form's label that names who should fill it in: "For TCP/IB/RoCE problems:", "macOS users only". */
    private static boolean isMenu(List<Token> tokens) {
        if (tokens.size() > 2 && tokens.getLast().is("only") && tokens.get(tokens.size() - 2).word().startsWith("user")) {
            return true;
        }
        return !tokens.isEmpty()
                && tokens.getLast().is(":")
                && tokens.stream().filter(token -> token.is("/") && token.glued()).count() >= 2
                && tokens.stream().noneMatch(token -> token.mention() instanceof Mention.Version);
    }
}
