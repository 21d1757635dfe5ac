package dev.precedent.reader.language;

import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Cuts prose into sentences, and finds the mentions and cues of each. */
record Sentences(String text, MentionFinder finder) {
    /** Longer runs of tokens are cut, which bounds the work that is quadratic in a sentence. */
    private static final int LONGEST = 100;

    private static final Pattern EXAMPLE =
            Pattern.compile("^. (?:e \\. g|eg|example|for example) |(?:etc|etc \\.|…|\\. \\.) [)\\]]$");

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
        boolean asks = false;
        for (var token : raw.subList(Math.max(0, raw.size() - 3), raw.size())) {
            asks |= token.is("?");
        }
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
        return !last.is(".")
                || next < 2
                || !Words.ABBREVIATION.has(tokens.get(next - 2).word());
    }

    /** Drops a template's "(e.g. v1.2)" and "(a/b/c/...)". */
    private static List<Token> withoutExamples(List<Token> tokens) {
        var kept = new ArrayList<Token>(tokens.size());
        int open = -1;
        for (var token : tokens) {
            open = token.isSign("([") ? kept.size() : open;
            kept.add(token);
            if (open >= 0
                    && (token.isSign(")]") || token.end() == tokens.getLast().end())) {
                var brackets = kept.subList(open, kept.size());
                if (isExample(brackets)) {
                    brackets.clear();
                }
                open = -1;
            }
        }
        return kept;
    }

    private static boolean isExample(List<Token> brackets) {
        var words = brackets.stream().map(Token::word).collect(Collectors.joining(" "));
        return EXAMPLE.matcher(words).find();
    }

    /** Leaves out what is not heard: emphasis, quotes, the hyphens inside words, and the parts of paths and code. */
    private static List<Token> spoken(List<Token> tokens) {
        var kept = new ArrayList<Token>(tokens.size());
        boolean menu = isMenu(tokens);
        for (int at = 0; at < tokens.size(); at++) {
            var token = tokens.get(at);
            boolean silent = token.isSign("*_\"'`#~^") || (token.is("-") && token.glued()) || isCode(tokens, at);
            if (!silent && !(menu && token.mention() instanceof Mention.Place)) {
                kept.add(token);
            }
        }
        return kept;
    }

    private static boolean isCode(List<Token> tokens, int at) {
        var token = tokens.get(at);
        if (at < 2 || token.kind() != Token.Kind.WORD || !token.glued()) {
            return false;
        }
        var sign = tokens.get(at - 1);
        // One slash between two words is "or"; more make a path.
        boolean path = !sign.glued()
                || tokens.get(at - 2).glued()
                || (at + 1 < tokens.size() && tokens.get(at + 1).is("/"));
        return sign.is("/") ? path : sign.isSign(".\\=@\"") && sign.glued();
    }

    /** A form's label that names who should fill it in: "For TCP/IB/RoCE problems:", "macOS users only". */
    private static boolean isMenu(List<Token> tokens) {
        if (tokens.size() > 2
                && tokens.getLast().is("only")
                && tokens.get(tokens.size() - 2).word().startsWith("user")) {
            return true;
        }
        return !tokens.isEmpty()
                && tokens.getLast().is(":")
                && tokens.stream()
                                .filter(token -> token.is("/") && token.glued())
                                .count()
                        >= 2
                && tokens.stream().noneMatch(token -> token.mention() instanceof Mention.Version);
    }
}
