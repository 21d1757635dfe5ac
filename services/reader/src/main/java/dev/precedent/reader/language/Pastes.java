package dev.precedent.reader.language;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.mention.Token;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.LineShape;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads pasted output, a shell session or a snippet: one clause for each line that names something new. */
final class Pastes {
    private static final int SNIPPET_LINES = 6;
    private static final int LONGEST_ROW = 12;
    private static final int LONGEST_LINE = 4000;
    private static final Sense FAILED = new Sense(Outcome.FAILS, Sense.Grounds.NOUN);
    private static final Sense PASSED = new Sense(Outcome.WORKS, Sense.Grounds.HINT);

    private final Sentences sentences;
    private final String text;
    private final MentionFinder finder;
    private final @Nullable Clause lead;
    private final List<Clause> clauses = new ArrayList<>();
    private final Set<Mention> seen = new HashSet<>();
    /** The clause of each command that was typed, and whether an error followed it. */
    private final List<Run> runs = new ArrayList<>();

    private record Run(int clause, boolean failed) {}

    private Pastes(Sentences sentences, @Nullable Clause lead) {
        this.sentences = sentences;
        this.text = sentences.text();
        this.finder = sentences.finder();
        this.lead = lead;
    }

    static List<Clause> read(Sentences sentences, List<Block> lines, @Nullable Clause lead) {
        var paste = new Pastes(sentences, lead);
        boolean failed = false;
        for (var line : lines) {
            failed |= paste.add(line, lines.size() <= SNIPPET_LINES, failed);
        }
        paste.judgeRuns();
        return paste.clauses;
    }

    /** Returns whether the line reports an error. */
    private boolean add(Block line, boolean snippet, boolean failedBefore) {
        int end = Math.min(line.end(), line.start() + LONGEST_LINE);
        int command = LineShape.afterPrompt(text, line.start(), end);
        if (command >= 0 && clauses.size() < Passage.MOST_CLAUSES) {
            runs.add(new Run(clauses.size(), false));
            finder.noteCommand(text, command, end);
            addTyped(line, command, end);
            return false;
        }
        var tokens = finder.inOutput(text, line.start(), end);
        if (isResultRow(tokens) && clauses.size() < Passage.MOST_CLAUSES) {
            var row = new Block(Block.Kind.ROW, line.start(), end, line.group());
            sentences.in(row, end, null).forEach(sentence -> clauses.addAll(Clauses.of(sentence, null, null, false)));
            return false;
        }
        boolean error = reportsError(tokens);
        if (error && !runs.isEmpty()) {
            runs.add(new Run(runs.removeLast().clause(), true));
        }
        boolean quiet = snippet && !error && !failedBefore && runs.isEmpty();
        if (quiet && mayBeTyped(tokens) && addTyped(line, line.start(), end)) {
            return false;
        }
        var fresh = tokens.stream()
                .filter(token -> token.mention() != null && seen.add(token.mention()))
                .toList();
        if ((!fresh.isEmpty() || (error && !failedBefore)) && clauses.size() < Passage.MOST_CLAUSES) {
            clauses.add(clause(line, fresh, error ? FAILED : null));
        }
        return error;
    }

    private boolean addTyped(Block line, int start, int end) {
        var tokens = finder.inCode(text, start, end);
        boolean prompted = start > line.start();
        if (!prompted
                && tokens.stream()
                        .noneMatch(token -> token.mention() instanceof Mention.Setting setting
                                && setting.form() != Mention.Form.SNIPPET)) {
            return false;
        }
        clauses.add(clause(line, tokens, null));
        return true;
    }

    /** In a session where one run of a program fails, another that prints no error has passed. */
    private void judgeRuns() {
        var failing = new HashSet<String>();
        runs.stream().filter(Run::failed).forEach(run -> failing.add(program(run)));
        for (var run : runs) {
            if (failing.contains(program(run))) {
                clauses.set(run.clause(), clauses.get(run.clause()).with(run.failed() ? FAILED : PASSED, Mood.STATED));
            }
        }
    }

    private String program(Run run) {
        return clauses.get(run.clause()).tokens().stream()
                .filter(token -> token.kind() == Token.Kind.WORD)
                .map(Token::word)
                .findFirst()
                .orElse("");
    }

    /** Such as "1.2.3  pass", "gcc 13.2: FAIL" or a line of a bisection's log. */
    private static boolean isResultRow(List<Token> tokens) {
        if (tokens.size() < 2 || tokens.size() > LONGEST_ROW) {
            return false;
        }
        var first = tokens.get(tokens.getFirst().is("#") ? 1 : 0);
        boolean versioned = isVersion(first) || (Words.VERDICT.has(first.word()) && isVersion(tokens.getLast()));
        return versioned && tokens.stream().anyMatch(token -> Words.VERDICT.has(token.word()));
    }

    private static boolean isVersion(Token token) {
        return token.is("VERSION")
                || (token.kind() == Token.Kind.NUMBER
                        && token.word().chars().filter(c -> c == '.').count() == 2);
    }

    /** A line such as "host: x86_64" describes; one with an equals sign or an option may still be a setting. */
    private static boolean mayBeTyped(List<Token> tokens) {
        boolean assigns = tokens.stream().anyMatch(token -> token.is("="));
        return tokens.stream().noneMatch(token -> token.is("VERSION") || (token.mention() != null && !assigns));
    }

    private static boolean reportsError(List<Token> tokens) {
        for (int at = 0; at < tokens.size(); at++) {
            var word = tokens.get(at).word();
            boolean error = Words.ERROR.has(word) || word.endsWith("exception") || word.endsWith("error");
            boolean denied = at > 0
                    && (tokens.get(at - 1).isAny("0", "no")
                            || tokens.get(at - 1).isSign("-."));
            boolean assigned = at + 1 < tokens.size() && tokens.get(at + 1).is("=");
            if (error && !denied && !assigned) {
                return true;
            }
        }
        return false;
    }

    private Clause clause(Block line, List<Token> tokens, @Nullable Sense sense) {
        var sentence = new Sentence(line, line.start(), line.end(), tokens, List.of(), false);
        return new Clause(sentence, 0, tokens.size(), sense, Mood.STATED, lead);
    }
}
