package dev.precedent.reader.language;

import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a sentence into clauses. It is cut hard at "but" and the like, and soft at commas and "and". A soft piece that
 * says nothing by itself, such as an item of a list, joins the neighbour that it leans on.
 */
final class Clauses {
    private static final int SHORT_REMARK = 4;
    private static final int SHORT_ELLIPSIS = 6;

    private final Sentence sentence;
    private final List<Token> tokens;
    private final @Nullable Clause lead;
    private final List<Clause> clauses = new ArrayList<>();
    private final Moods moods;
    private @Nullable Sense previous;

    private Clauses(Sentence sentence, @Nullable Clause lead, @Nullable Sense previous, boolean advises) {
        this.moods = new Moods(sentence, advises);
        this.sentence = sentence;
        this.tokens = sentence.tokens();
        this.lead = lead;
        this.previous = previous;
    }

    /**
     * Splits one sentence.
     *
     * @param previous what the sentence before said, for "so does 1.3" and "not on Arm"
     * @param advises whether an order is advice; in a report it is a step to reproduce
     */
    static List<Clause> of(Sentence sentence, @Nullable Clause lead, @Nullable Sense previous, boolean advises) {
        var splitter = new Clauses(sentence, lead, previous, advises);
        int from = 0;
        int asideEnd = -1;
        for (int at = 1; at <= sentence.tokens().size(); at++) {
            int aside = at < sentence.tokens().size() ? splitter.asideEnd(at) : -1;
            if (at == sentence.tokens().size() || at == asideEnd || aside > 0 || splitter.turnsAt(at)) {
                splitter.addStretch(from, at);
                from = at;
            }
            asideEnd = Math.max(asideEnd, aside);
        }
        return splitter.clauses;
    }

    private boolean turnsAt(int at) {
        var before = tokens.get(at - 1);
        if (before.isSign("—–") || (before.is("-") && !tokens.get(at).glued())) {
            // "1.2 – passes" is one result.
            return tokens.size() - at > 2 || !Words.VERDICT.has(tokens.get(at).word()) || speaks(piece(0, at));
        }
        if (before.is(";")) {
            return true;
        }
        return sentence.has(Cue.TURN, at, at + 1);
    }

    /** The end of brackets that open here and make a statement of their own; else -1. */
    private int asideEnd(int at) {
        if (!tokens.get(at).is("(")) {
            return -1;
        }
        int close = at;
        while (close < tokens.size() - 1 && !tokens.get(close).is(")")) {
            close++;
        }
        var aside = piece(at, close + 1);
        return speaks(aside)
                        && (close - at > 4 || !aside.mentions(Mention.class).isEmpty())
                ? close + 1
                : -1;
    }

    private void addStretch(int from, int to) {
        var pieces = pieces(from, to);
        int waiting = from;
        int first = clauses.size();
        for (int i = 0; i < pieces.size(); i++) {
            var piece = pieces.get(i);
            var last = clauses.size() > first ? clauses.getLast() : null;
            if (speaks(piece) && !isCompletedBy(piece, pieces.subList(i + 1, pieces.size()))) {
                if (waiting < piece.from() && standsApart(waiting, piece)) {
                    clauses.add(new Clause(sentence, waiting, piece.from(), null, Mood.STATED, lead));
                    waiting = piece.from();
                }
                clauses.add(
                        new Clause(sentence, waiting, piece.to(), piece.sense(), moods.inSentence(piece, last), lead));
                waiting = piece.to();
            } else if (last != null
                    && waiting == piece.from()
                    && leansBack(piece, last, pieces.subList(i + 1, pieces.size()))) {
                clauses.set(
                        clauses.size() - 1,
                        new Clause(sentence, last.from(), piece.to(), last.sense(), last.mood(), lead));
                waiting = piece.to();
            }
        }
        if (waiting < to) {
            var last = clauses.size() > first ? clauses.getLast() : null;
            var rest = new Clause(sentence, waiting, to, null, Mood.STATED, lead);
            // A next step shares the verdict that a colon put before the first.
            boolean step = waiting > 0
                    && tokens.get(waiting).is("then")
                    && clauses.getLast().hasWord(":");
            clauses.add(
                    step
                            ? rest.with(
                                    clauses.getLast().sense(), clauses.getLast().mood())
                            : rest.with(null, moods.inSentence(rest, last)));
        }
    }

    /** A bare list of parts is not what the remark after it is about: "gcc 13, no LTO, the linter is quiet". */
    private boolean standsApart(int listStart, Clause remark) {
        boolean list = tokens.get(listStart).mention() != null
                && tokens.get(remark.from() - 1).is(",");
        var opening = tokens.get(remark.from());
        boolean ownSubject = opening.mention() == null
                && !opening.isAny("and", "which", "it", "all", "both", "everything")
                && remark.to() - remark.from() > SHORT_REMARK;
        boolean ownStack =
                !remark.stated() && opening.is("and") && sentence.has(Cue.OWN_STACK, listStart, remark.from());
        return ownStack
                || remark.has(Cue.REMOVED)
                || (list
                        && ownSubject
                        && !remark.fails()
                        && !(tokens.get(listStart).mention() instanceof Mention.Setting));
    }

    /** In "1.2 never asked and built fine", the second verb says how it went. */
    private static boolean isCompletedBy(Clause piece, List<Clause> rest) {
        if (rest.isEmpty() || !piece.stated() || piece.restsOn(Sense.Grounds.NOUN)) {
            return false;
        }
        var next = rest.getFirst();
        return next.isFirm()
                && next.tokens().getFirst().is("and")
                && next.mentions(Mention.class).isEmpty();
    }

    private List<Clause> pieces(int from, int to) {
        var pieces = new ArrayList<Clause>();
        int start = from;
        int depth = 0;
        for (int at = from + 1; at <= to; at++) {
            var before = tokens.get(at - 1);
            depth = Math.max(0, depth + (before.is("(") && at - 1 > from ? 1 : before.is(")") ? -1 : 0));
            if (at == to || (depth == 0 && breaksSoftly(at))) {
                var piece = piece(start, at);
                previous = piece.sense() == null ? previous : piece.sense();
                pieces.add(piece);
                start = at;
            }
        }
        return pieces;
    }

    private boolean breaksSoftly(int at) {
        var token = tokens.get(at);
        var before = tokens.get(at - 1);
        return before.isSign(",:→|")
                || (before.is("/") && !before.glued() && !token.glued())
                || (!before.isAny("and", "of") && token.isAny("and", "which", "where", "so"));
    }

    private Clause piece(int from, int to) {
        var piece = new Clause(sentence, from, to, Polarity.of(sentence, from, to), Mood.STATED, lead);
        var sense = piece.sense();
        if (sense == null && previous != null) {
            boolean compares = to - from <= SHORT_ELLIPSIS
                    || !piece.mentions(Mention.class).isEmpty()
                    || piece.has(Cue.FOR_ME);
            if ((compares && Polarity.elliptical(sentence, from, to))
                    || tokens.get(from).is("except")) {
                sense = piece.has(Cue.DITTO) ? previous : previous.opposite();
            } else if (piece.has(Cue.DITTO) && !piece.mentions(Mention.class).isEmpty()) {
                sense = previous;
            }
        }
        return piece.with(sense, moods.own(piece));
    }

    private static boolean speaks(Clause piece) {
        return piece.sense() != null || piece.mood() != Mood.STATED;
    }

    private boolean leansBack(Clause piece, Clause last, List<Clause> rest) {
        boolean more = rest.stream().anyMatch(Clauses::speaks);
        if (more && tokens.get(piece.to() - 1).isSign(":→")) {
            return false;
        }
        if (tokens.get(last.to() - 1).isSign(":→")) {
            return !more || !last.namesStack();
        }
        var opening = piece.tokens().stream()
                .filter(token -> !token.isAny("and", "the", "also", "both"))
                .findFirst()
                .orElse(tokens.get(piece.from()));
        boolean item = opening.mention() != null;
        if (!more) {
            return item || Words.PREPOSITION.has(opening.word()) || piece.to() - piece.from() <= 3;
        }
        var ending = tokens.get(last.to() - (tokens.get(last.to() - 1).is(",") && last.to() > 1 ? 2 : 1));
        return item && ending.mention() != null;
    }
}
