package dev.precedent.reader.language;

import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the cue files' phrases in a sentence. outcomes.txt explains how they are written. */
public final class Phrases {
    public static final List<DataFile> FILES = Stream.of("outcomes.txt", "discourse.txt", "remedies.txt", "endings.txt")
            .map(name -> DataFile.bundled(Phrases.class, name))
            .toList();

    private static final int LONGEST_GAP = 4;
    private static final Map<String, Opening> BY_FIRST_WORD = load();

    private Phrases() {}

    private enum Kind {
        WORD,
        OPTIONAL,
        ANY,
        ANY_OR_NONE,
        GAP,
        END
    }

    private record Element(Kind kind, Set<String> words) {}

    private record Phrase(Cue cue, boolean opensClause, List<Element> elements) {}

    /** The phrases that begin with one word, in the files' order. Hundreds begin with "the", so the next word sorts them further. */
    private record Opening(List<Phrase> withAnyWord, Map<String, List<Phrase>> byNextWord) {
        void add(Phrase phrase) {
            var next = phrase.elements().size() > 1 ? phrase.elements().get(1) : null;
            if (next != null && next.kind() == Kind.WORD) {
                next.words()
                        .forEach(word -> byNextWord
                                .computeIfAbsent(word, key -> new ArrayList<>(withAnyWord))
                                .add(phrase));
            } else {
                withAnyWord.add(phrase);
                byNextWord.values().forEach(phrases -> phrases.add(phrase));
            }
        }

        List<Phrase> before(List<Token> tokens, int next) {
            return next < tokens.size()
                    ? byNextWord.getOrDefault(tokens.get(next).word(), withAnyWord)
                    : withAnyWord;
        }
    }

    /** In order of their first token. Of the exclusive cues, the leftmost and then the longest takes the words. */
    static List<Hit> in(List<Token> tokens) {
        var hits = new ArrayList<Hit>();
        int taken = 0;
        for (int at = 0; at < tokens.size(); at++) {
            Hit longest = null;
            var opening = BY_FIRST_WORD.get(tokens.get(at).word());
            for (var phrase : opening == null ? List.<Phrase>of() : opening.before(tokens, at + 1)) {
                int end = phrase.opensClause() && !opensClause(tokens, at)
                        ? -1
                        : end(phrase.elements(), 1, tokens, at + 1);
                if (end < 0) {
                    continue;
                }
                if (!Cue.EXCLUSIVE.contains(phrase.cue())) {
                    hits.add(new Hit(phrase.cue(), at, end));
                } else if (at >= taken && (longest == null || end > longest.to())) {
                    longest = new Hit(phrase.cue(), at, end);
                }
            }
            if (longest != null) {
                hits.add(longest);
                taken = longest.to();
            }
        }
        return hits;
    }

    private static boolean opensClause(List<Token> tokens, int at) {
        return at == 0
                || tokens.get(at - 1).kind() == Token.Kind.SIGN
                || Words.OPENER.has(tokens.get(at - 1).word());
    }

    /** Where the rest of a phrase ends if it matches here, else -1. */
    private static int end(List<Element> elements, int index, List<Token> tokens, int at) {
        if (index == elements.size()) {
            return at;
        }
        var element = elements.get(index);
        boolean word = at < tokens.size() && tokens.get(at).kind() != Token.Kind.SIGN;
        boolean listed =
                at < tokens.size() && element.words().contains(tokens.get(at).word());
        return switch (element.kind()) {
            case WORD -> listed ? end(elements, index + 1, tokens, at + 1) : -1;
            case ANY -> word ? end(elements, index + 1, tokens, at + 1) : -1;
            case END -> word ? -1 : at;
            case OPTIONAL, ANY_OR_NONE -> {
                boolean fits = element.kind() == Kind.OPTIONAL
                        ? listed
                        : word && !tokens.get(at).is("not");
                int with = fits ? end(elements, index + 1, tokens, at + 1) : -1;
                yield with >= 0 ? with : end(elements, index + 1, tokens, at);
            }
            case GAP -> afterGap(elements, index + 1, tokens, at);
        };
    }

    private static int afterGap(List<Element> elements, int index, List<Token> tokens, int from) {
        for (int at = from; at <= from + LONGEST_GAP && at < tokens.size(); at++) {
            int end = end(elements, index, tokens, at);
            if (end >= 0
                    || tokens.get(at).kind() == Token.Kind.SIGN
                    || tokens.get(at).isAny("not", "but")) {
                return end;
            }
        }
        return -1;
    }

    private static Map<String, Opening> load() {
        var phrases = new HashMap<String, Opening>();
        var sets = new HashMap<String, String>();
        for (var entry : FILES.stream().flatMap(file -> file.entries().stream()).toList()) {
            if (entry.section().equals("sets")) {
                var definition = entry.text().split(" += +", 2);
                sets.put(definition[0], definition[1]);
                continue;
            }
            for (var written : DataFile.items(entry.text())) {
                var elements = Arrays.stream(written.replace("^ ", "").split(" +", -1))
                        .map(element -> element(element, sets))
                        .toList();
                if (elements.getFirst().kind() != Kind.WORD) {
                    throw entry.error("a phrase must begin with a word: " + written);
                }
                var phrase = new Phrase(Cue.valueOf(entry.constant()), written.startsWith("^ "), elements);
                elements.getFirst()
                        .words()
                        .forEach(word -> phrases.computeIfAbsent(
                                        word, key -> new Opening(new ArrayList<>(), new HashMap<>()))
                                .add(phrase));
            }
        }
        return phrases;
    }

    private static Element element(String written, Map<String, String> sets) {
        return switch (written) {
            case "_" -> new Element(Kind.ANY, Set.of());
            case "_?" -> new Element(Kind.ANY_OR_NONE, Set.of());
            case ".." -> new Element(Kind.GAP, Set.of());
            case "$" -> new Element(Kind.END, Set.of());
            default -> {
                boolean optional = written.endsWith("?");
                var words = alternatives(optional ? written.substring(0, written.length() - 1) : written)
                        .flatMap(word -> alternatives(sets.getOrDefault(word, word)))
                        .flatMap(word -> Words.forms(word).stream())
                        .collect(Collectors.toSet());
                yield new Element(optional ? Kind.OPTIONAL : Kind.WORD, words);
            }
        };
    }

    private static Stream<String> alternatives(String written) {
        return Arrays.stream(written.split("\\|", -1));
    }
}
