package dev.precedent.reader.language;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table as one clause a row or, where the columns stand for versions or platforms, one a cell. */
record Tables(Sentences sentences) {
    private static final Pattern RULE = Pattern.compile("[-|: ]++");
    private static final int MOST_COLUMNS = 20;
    private static final int LONGEST_CELL = 300;

    List<Clause> read(List<Block> rows, @Nullable Clause lead) {
        var clauses = new ArrayList<Clause>();
        var text = sentences.text();
        boolean headed = text.startsWith("||", rows.getFirst().start())
                || (rows.size() > 1
                        && RULE.matcher(text)
                                .region(rows.get(1).start(), rows.get(1).end())
                                .matches());
        var header = headed ? cells(rows.getFirst(), List.of()) : List.<Sentence>of();
        for (var row : rows.subList(headed ? 1 : 0, rows.size())) {
            var cells = cells(row, header);
            var shared = new ArrayList<Token>();
            var verdicts = new ArrayList<Integer>();
            for (int column = 0; column < cells.size(); column++) {
                shared.addAll(mentions(cells.get(column)));
                if (sense(cells.get(column), column < header.size() ? header.get(column) : null) != null) {
                    verdicts.add(column);
                }
            }
            boolean matrix =
                    header.size() >= cells.size() && verdicts.stream().anyMatch(column -> namesRun(header.get(column)));
            if (verdicts.isEmpty()) {
                boolean untried = cells.stream().anyMatch(cell -> cell.has(Cue.UNTRIED));
                clauses.add(clause(row, shared, null, lead).with(null, untried ? Mood.UNTRIED : Mood.STATED));
            }
            for (int column : matrix ? verdicts : verdicts.stream().limit(1).toList()) {
                var tokens = new ArrayList<>(shared);
                tokens.addAll(matrix ? mentions(header.get(column)) : List.of());
                clauses.add(clause(
                        row,
                        tokens,
                        sense(cells.get(column), column < header.size() ? header.get(column) : null),
                        lead));
            }
        }
        return clauses;
    }

    private List<Sentence> cells(Block row, List<Sentence> header) {
        var text = sentences.text();
        var cells = new ArrayList<Sentence>();
        int start = row.start() + 1;
        for (int at = start; at < row.end() && cells.size() < MOST_COLUMNS; at++) {
            if (text.charAt(at) != '|') {
                continue;
            }
            if (at > start) {
                int column = cells.size();
                var subject = column < header.size() ? subject(header.get(column)) : null;
                var rowSubject = cells.isEmpty() ? null : subject(cells.getFirst());
                var tokens = MentionFinder.typed(text, start, Math.min(at, start + LONGEST_CELL));
                cells.add(
                        tokens.isEmpty()
                                ? new Sentence(row, start, at, List.of(), List.of(), false)
                                : sentences.of(
                                        row,
                                        tokens,
                                        subject == null
                                                        || (rowSubject != null
                                                                && subject.equals(sentences
                                                                        .finder()
                                                                        .project()))
                                                ? rowSubject
                                                : subject));
            }
            start = at + 1;
        }
        return cells;
    }

    private @Nullable String subject(Sentence cell) {
        return Passage.subjectOf(cell, sentences.finder());
    }

    private static boolean namesRun(Sentence heading) {
        return mentions(heading).stream().anyMatch(token -> !(token.mention() instanceof Mention.Name));
    }

    private static List<Token> mentions(Sentence cell) {
        return cell.tokens().stream().filter(token -> token.mention() != null).toList();
    }

    /** A cell's own verdict, or "yes" and "no" under a heading such as "Works?". */
    private static @Nullable Sense sense(Sentence cell, @Nullable Sentence heading) {
        var asked = heading == null
                ? null
                : Polarity.of(heading, 0, heading.tokens().size());
        var first = cell.tokens().isEmpty() ? "" : cell.tokens().getFirst().word();
        if (first.equals("yes") || (first.equals("no") && cell.tokens().size() == 1)) {
            var yes = new Sense(asked == null ? Outcome.WORKS : asked.outcome(), Sense.Grounds.VERB);
            return first.equals("yes") ? yes : yes.opposite();
        }
        var own = cell.has(Cue.UNTRIED)
                ? null
                : Polarity.of(cell, 0, cell.tokens().size());
        return own == null || own.atLeast(Sense.Grounds.VERB) ? own : new Sense(own.outcome(), Sense.Grounds.VERB);
    }

    private static Clause clause(Block row, List<Token> tokens, @Nullable Sense sense, @Nullable Clause lead) {
        var sentence = new Sentence(row, row.start(), row.end(), tokens, List.of(), false);
        return new Clause(sentence, 0, tokens.size(), sense, Mood.STATED, lead);
    }
}
