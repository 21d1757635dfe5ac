package dev.precedent.reader.language;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Weighs the cues of a few words against each other, with negation. */
final class Polarity {
    private static final int NEGATION_REACH = 6;
    private static final int WITHOUT_REACH = 2;
    private static final Set<String> DETERMINERS = Set.of("the", "a", "previously", "my", "our", "all", "formerly");
    private static final Set<String> INTERJECTIONS = Set.of("ok", "okay", "good", "fine");
    private static final Set<String> FAILING_AUXILIARIES = Set.of("do", "does", "did", "can", "could", "will", "would");

    private Polarity() {}

    static @Nullable Sense of(Sentence sentence, int from, int to) {
        Sense best = null;
        Hit negation = null;
        for (var hit : sentence.hits()) {
            if (hit.from() < from || hit.from() >= to) {
                continue;
            }
            if (hit.cue() == Cue.NOT || hit.cue() == Cue.WITHOUT) {
                negation = hit;
                continue;
            }
            var sense = plain(hit, sentence.tokens());
            if (sense == null || losesSomethingWanted(hit, sentence)) {
                continue;
            }
            if (negation != null && reaches(negation, hit, sentence.tokens())) {
                if (isAboutSomethingWanted(hit, sentence, from)) {
                    return new Sense(Outcome.FAILS, Grounds.HINT);
                }
                sense = new Sense(sense.opposite().outcome(), hit.cue() == Cue.CURE ? Grounds.REMEDY : Grounds.VERB);
                negation =
                        carriesOn(hit, sentence.tokens()) ? new Hit(negation.cue(), negation.from(), hit.to()) : null;
                if (best != null && best.atLeast(Grounds.VERB) && best.grounds() == sense.grounds()) {
                    continue;
                }
            }
            best = stronger(best, sense);
        }
        if (best == null && negation != null && deniesAction(negation, sentence.tokens(), to)) {
            return new Sense(Outcome.FAILS, Grounds.HINT);
        }
        return best == null && negation == null ? tone(sentence.tokens().subList(from, to)) : best;
    }

    /** "1.2 is brisk, 1.3 is glacial." */
    private static @Nullable Sense tone(List<Token> tokens) {
        boolean names = false;
        for (var token : tokens) {
            names |= token.mention() != null && token.isAny("VERSION", "PLATFORM", "NAME");
        }
        if (!names) {
            return null;
        }
        Sense tone = null;
        for (var token : tokens) {
            if (Words.UNPLEASANT.has(token.word())) {
                return new Sense(Outcome.FAILS, Grounds.HINT);
            }
            tone = Words.PLEASANT.has(token.word()) ? new Sense(Outcome.WORKS, Grounds.HINT) : tone;
        }
        return tone;
    }

    /** "The error does not appear" is good news, and "the logo does not appear" is bad. */
    private static boolean isAboutSomethingWanted(Hit negated, Sentence sentence, int from) {
        var tokens = sentence.tokens();
        return tokens.get(negated.from()).isAny("appear", "show", "seen", "present", "exist")
                && negated.from() - from > 2
                && !tokens.get(negated.to() - 1).isAny("it", "this")
                && !sentence.has(Cue.FAULT, from, negated.from())
                && !sentence.has(Cue.BAD, from, negated.from())
                && tokens.subList(from, negated.from()).stream()
                        .noneMatch(token -> token.isAny("it", "this", "that", "they"))
                && tokens.subList(from, negated.from()).stream()
                        .anyMatch(token -> !Words.FUNCTION.has(token.word())
                                && !Words.AUXILIARY.has(token.word())
                                && !token.is("not"));
    }

    /** "The warning disappears" is good news, and "the images disappear" may be the fault itself. */
    private static boolean losesSomethingWanted(Hit hit, Sentence sentence) {
        var tokens = sentence.tokens();
        return tokens.get(hit.from()).word().startsWith("disappear")
                && !sentence.has(Cue.FAULT)
                && !sentence.has(Cue.BAD)
                && tokens.subList(0, hit.from()).stream()
                        .noneMatch(token -> token.isAny("it", "this", "that", "they", "SETTING"));
    }

    /** A negation may cover the next cue too, as in "no errors or hangs" and "does not run correctly". */
    private static boolean carriesOn(Hit negated, List<Token> tokens) {
        var next = negated.to() < tokens.size() ? tokens.get(negated.to()).word() : "";
        return negated.cue() != Cue.FAULT
                || !Words.FUNCTION.has(next)
                || next.equals("or")
                || Words.AUXILIARY.has(next);
    }

    /** Whether the words only deny what was said before: "but not on Arm", "1.2 does not". */
    static boolean elliptical(Sentence sentence, int from, int to) {
        for (var hit : sentence.hits()) {
            if (hit.cue() == Cue.NOT && hit.from() >= from && hit.to() <= to) {
                var next = hit.to() < to ? sentence.tokens().get(hit.to()) : null;
                return next == null
                        || next.kind() != Token.Kind.WORD
                        || Words.PREPOSITION.has(next.word())
                        || next.is("anymore")
                        || (next.is("the")
                                && hit.from() <= from + 1
                                && sentence.tokens().subList(hit.to(), Math.min(to, hit.to() + 4)).stream()
                                        .anyMatch(token -> token.isAny("PLATFORM", "VERSION")));
            }
        }
        // "A did not help, but B did."
        int last = sentence.tokens().get(to - 1).kind() == Token.Kind.SIGN ? to - 2 : to - 1;
        return last > from
                && sentence.tokens().get(last - 1).mention() != null
                && Words.AUXILIARY.has(sentence.tokens().get(last).word());
    }

    private static @Nullable Sense plain(Hit hit, List<Token> tokens) {
        boolean attribute = hit.from() > 0
                && DETERMINERS.contains(tokens.get(hit.from() - 1).word());
        if (hit.from() == 0
                && tokens.size() > 2
                && tokens.get(1).is(",")
                && INTERJECTIONS.contains(tokens.getFirst().word())) {
            return null;
        }
        return switch (hit.cue()) {
            case CURE ->
                removesSomethingElse(hit, tokens) || isFigureOfSpeech(hit, tokens)
                        ? null
                        : new Sense(Outcome.WORKS, Grounds.REMEDY);
            case GOOD -> isFigureOfSpeech(hit, tokens) ? null : new Sense(Outcome.WORKS, Grounds.VERB);
            case RUNS -> runs(hit, tokens);
            case THANKS -> new Sense(Outcome.WORKS, Grounds.THANKS);
            case SAME -> new Sense(Outcome.FAILS, Grounds.REMEDY);
            case BAD -> new Sense(Outcome.FAILS, attribute ? Grounds.NOUN : Grounds.VERB);
            case FAULT -> new Sense(Outcome.FAILS, Grounds.NOUN);
            case ME_TOO -> new Sense(Outcome.FAILS, Grounds.ME_TOO);
            default -> null;
        };
    }

    /** "It builds." is a success, "it builds the index" may be, and neither "both builds" nor "I ran it" is. */
    private static @Nullable Sense runs(Hit hit, List<Token> tokens) {
        var before = tokens.subList(Math.max(0, hit.from() - 2), hit.from());
        boolean ownAct = before.stream().anyMatch(token -> token.isAny("i", "we"))
                || (tokens.getFirst().isAny("i", "we")
                        && !before.isEmpty()
                        && before.getLast().is("and"));
        boolean noun = !before.isEmpty()
                && (before.getLast().kind() == Token.Kind.NUMBER
                        || Words.BEFORE_NOUN.has(before.getLast().word()));
        boolean note = hit.from() == 0
                && tokens.size() > 1
                && tokens.getFirst().word().endsWith("ed")
                && tokens.get(1).mention() != null;
        if (ownAct || noun || note) {
            return null;
        }
        boolean closes = hit.to() == tokens.size() || tokens.get(hit.to()).isSign(".,;!)");
        boolean subject = before.stream().anyMatch(token -> token.isAny("it", "everything", "and", "now"));
        return new Sense(Outcome.WORKS, closes && subject ? Grounds.VERB : Grounds.HINT);
    }

    private static boolean reaches(Hit negation, Hit hit, List<Token> tokens) {
        int distance = hit.from() - negation.to();
        if (negation.cue() == Cue.WITHOUT) {
            return distance <= WITHOUT_REACH
                    && (hit.cue() == Cue.FAULT || hit.cue() == Cue.BAD)
                    && tokens.subList(negation.to(), hit.from()).stream()
                            .noneMatch(t -> t.mention() != null || t.is("it"));
        }
        if (tokens.subList(negation.to(), Math.max(negation.to(), hit.from())).stream()
                .anyMatch(token -> token.is("("))) {
            return false;
        }
        boolean subject = negation.from() == 0 && !tokens.getFirst().is("not") && hit.cue() == Cue.CURE;
        return (distance <= NEGATION_REACH || subject) && hit.cue() != Cue.SAME;
    }

    private static Sense stronger(@Nullable Sense one, Sense other) {
        if (one == null) {
            return other;
        }
        int order = other.grounds().compareTo(one.grounds());
        return order > 0 || (order == 0 && !other.works()) ? other : one;
    }

    /** "It does not tick" reports a failure, whatever ticking is. "I do not think" does not. */
    private static boolean deniesAction(Hit negation, List<Token> tokens, int to) {
        if (negation.cue() != Cue.NOT
                || negation.to() >= to
                || tokens.get(negation.to()).kind() != Token.Kind.WORD
                || Words.PREPOSITION.has(tokens.get(negation.to()).word())) {
            return false;
        }
        var first = tokens.get(negation.from());
        if (!first.is("not")) {
            return FAILING_AUXILIARIES.contains(first.word())
                    || first.isAny("never", "unable")
                    || negation.to() - negation.from() > 1;
        }
        int verb = negation.from() - 1;
        boolean own = verb > 0 && tokens.get(verb - 1).isAny("i", "we", "you");
        return verb >= 0 && FAILING_AUXILIARIES.contains(tokens.get(verb).word()) && !own;
    }

    /** "It prevents clicks" and "we avoid copies" cure nothing. */
    private static boolean removesSomethingElse(Hit cure, List<Token> tokens) {
        var verb = tokens.get(cure.from()).word();
        if (cure.to() == tokens.size() || !(verb.startsWith("prevent") || verb.startsWith("avoid"))) {
            return false;
        }
        var object = tokens.get(cure.to());
        return object.kind() == Token.Kind.WORD
                && !Words.FUNCTION.has(object.word())
                && !Words.ERROR.has(object.word());
    }

    /** "I get an error when running it", "a fixed height" and "I am working with 1.2" tell of no success. */
    private static boolean isFigureOfSpeech(Hit hit, List<Token> tokens) {
        if (tokens.subList(hit.from(), hit.to()).stream().anyMatch(token -> token.isAny("when", "while", "after"))) {
            return true;
        }
        var before = hit.from() > 0 ? tokens.get(hit.from() - 1).word() : "";
        return switch (tokens.get(hit.to() - 1).word()) {
            case "fixes", "fixed" -> before.equals("a") || before.equals("more") || before.equals("some");
            case "working" -> before.equals("am");
            case "around" -> hit.to() < tokens.size() && tokens.get(hit.to()).is("to");
            default -> false;
        };
    }
}
