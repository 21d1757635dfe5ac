package dev.precedent.reader.language;

import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.fact.Span;
import dev.precedent.domain.issue.Post;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.mention.MentionFinder;
import dev.precedent.reader.text.Block;
import dev.precedent.reader.text.Layout;
import dev.precedent.reader.text.LineShape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A post's body, or the title, as a run of clauses: what every reader works from. */
public final class Passage {
    /** Past this many clauses a post is a dump, and the rest of it is not read as language. */
    static final int MOST_CLAUSES = 2000;

    private static final int LONGEST_PARAGRAPH = 20_000;
    private static final int LONGEST_QUOTE = 400;
    private static final int MOST_ROWS = 200;
    private static final int LONGEST_LABEL = 8;
    private static final Pattern SPACES = Pattern.compile("\\s++");

    /** What a report says goes without saying: in "2.1 and 2.2. Not 2.0." the first two fail. */
    private static final Sense REPORTED = new Sense(Outcome.FAILS, Sense.Grounds.HINT);

    private final Post post;
    private final Speaker speaker;
    private final boolean title;
    private final int discussed;
    private final Sentences sentences;
    private final List<Clause> clauses = new ArrayList<>();
    private final List<Block> quotes = new ArrayList<>();
    private final List<Sentence> prose = new ArrayList<>();
    private final Map<Integer, List<Clause>> bySentence = new HashMap<>();
    private final Set<Cue> cues = EnumSet.noneOf(Cue.class);
    private final NavigableMap<Integer, Clause> headings = new TreeMap<>();
    private @Nullable Clause lead;
    private int length;

    private Passage(Post post, Speaker speaker, boolean title, int discussed, MentionFinder finder, Layout layout) {
        this.discussed = discussed;
        this.post = post;
        this.speaker = speaker;
        this.title = title;
        this.sentences = new Sentences(layout.text(), finder);
        var blocks = layout.blocks();
        int from = 0;
        for (int at = 1; at <= blocks.size() && clauses.size() < MOST_CLAUSES; at++) {
            if (at == blocks.size()
                    || blocks.get(at).group() != blocks.get(from).group()) {
                addGroup(blocks.subList(from, at));
                from = at;
            }
        }
        Context.spread(clauses);
        for (var clause : clauses) {
            bySentence
                    .computeIfAbsent(clause.sentence().start(), start -> new ArrayList<>())
                    .add(clause);
            if (clause.from() == 0 && !clause.printed() && !clause.isIn(Block.Kind.ROW)) {
                prose.add(clause.sentence());
                length += clause.sentence().tokens().size();
                clause.sentence().hits().forEach(hit -> cues.add(hit.cue()));
            }
        }
    }

    public static Passage ofReport(Post opening, MentionFinder finder) {
        return new Passage(opening, Speaker.REPORTER, false, 0, finder, Layout.of(opening.body()));
    }

    /** The comment that follows this post. */
    public Passage next(Post comment, Speaker commenter) {
        int before = discussed + (opens() || speaker == Speaker.BOT ? 0 : length);
        return new Passage(comment, commenter, false, before, sentences.finder(), Layout.of(comment.body()));
    }

    public static Passage ofTitle(Post opening, String title, MentionFinder finder) {
        return new Passage(opening, Speaker.REPORTER, true, 0, finder, Layout.ofTitle(title));
    }

    public Post post() {
        return post;
    }

    public String author() {
        return post.author().name();
    }

    public boolean isTitle() {
        return title;
    }

    public boolean opens() {
        return post.number() == 0;
    }

    public Speaker speaker() {
        return speaker;
    }

    /** Whether the cue is anywhere in what the author wrote. */
    public boolean has(Cue cue) {
        return cues.contains(cue);
    }

    public Set<Cue> cues() {
        return cues;
    }

    /** Whether it names a version or a platform. */
    public boolean namesStack() {
        return clauses.stream().anyMatch(Clause::namesStack);
    }

    /** The heading of the section that a clause stands in. */
    public @Nullable Clause headingAbove(Clause clause) {
        var above = headings.lowerEntry(clause.sentence().start());
        return above == null ? null : above.getValue();
    }

    public List<Clause> clausesOf(Sentence sentence) {
        return bySentence.getOrDefault(sentence.start(), List.of());
    }

    /** How many sentences of prose come before this one; for a row or a pasted line, more than there are. */
    public int placeOf(Sentence sentence) {
        int place = Collections.binarySearch(prose, sentence, Comparator.comparingInt(Sentence::start));
        return place < 0 ? Integer.MAX_VALUE : place;
    }

    /** How many words and signs of prose it has. */
    public int length() {
        return length;
    }

    /** How many there are in people's comments before it. */
    public int discussed() {
        return discussed;
    }

    /** How many of its own stand up to the end of this clause's sentence. */
    public int lengthBefore(Clause clause) {
        int before = 0;
        for (int at = 0; at < prose.size() && prose.get(at).start() <= clause.start(); at++) {
            before += prose.get(at).tokens().size();
        }
        return before;
    }

    /** Whether the nearest label above the clause, such as a heading, has this cue. */
    public boolean isLabelled(Clause clause, Cue cue) {
        return prose.reversed().stream()
                .filter(sentence -> sentence.start() <= clause.start())
                .filter(sentence -> sentence.has(cue, 0, 3)
                        || (sentence.leads() && sentence.tokens().size() <= LONGEST_LABEL))
                .findFirst()
                .filter(label -> label.has(cue))
                .isPresent();
    }

    /** Whether a pasted line is a command at a shell's prompt. */
    public boolean isTyped(Clause line) {
        return LineShape.afterPrompt(sentences.text(), line.start(), line.end()) >= 0;
    }

    public Span span(Clause clause) {
        return span(clause.start(), clause.end());
    }

    public List<Clause> clauses() {
        return clauses;
    }

    /** The sentences that a person wrote, leaving out tables and pastes. */
    public List<Sentence> prose() {
        return prose;
    }

    /** The lines that it quotes from others before an offset, nearest first. */
    public List<String> quotesBefore(int offset, int most) {
        return quotes.isEmpty()
                ? List.of()
                : quotes.reversed().stream()
                        .filter(quote -> quote.end() <= offset)
                        .limit(most)
                        .map(quote -> words(quote.start(), Math.min(quote.end(), quote.start() + LONGEST_QUOTE)))
                        .toList();
    }

    public Span span(int start, int end) {
        return new Span(post.number(), start, end, title);
    }

    /** These words on one line, without the post's noise. */
    public String words(int start, int end) {
        return SPACES.matcher(sentences.text().substring(start, end))
                .replaceAll(" ")
                .strip();
    }

    /** The component whose versions stand under a label such as "Node version". */
    static @Nullable String subjectOf(Sentence label, MentionFinder finder) {
        String subject = null;
        for (var token : label.tokens()) {
            if (token.mention() instanceof Mention.Name name
                    && !name.component().equals("git")) {
                subject = name.component();
            } else if (token.isAny("node", "go")) {
                subject = token.word();
            } else if (token.isAny("os", "operating", "firmware")) {
                return "";
            }
        }
        boolean versions = label.tokens().stream().anyMatch(token -> token.isAny("version", "release"));
        return subject == null && versions && label.tokens().size() <= 2 ? finder.project() : subject;
    }

    private void addGroup(List<Block> group) {
        var introduction = lead;
        int before = clauses.size();
        switch (group.getFirst().kind()) {
            case QUOTE -> group.stream().limit(MOST_ROWS - quotes.size()).forEach(quotes::add);
            case OUTPUT -> clauses.addAll(Pastes.read(sentences, group, introduction));
            case ROW ->
                clauses.addAll(new Tables(sentences)
                        .read(group.subList(0, Math.min(group.size(), MOST_ROWS)), introduction));
            case HEADING, PROSE, ITEM, UNTICKED -> {
                for (int at = 0; at < group.size() && clauses.size() < MOST_CLAUSES; at++) {
                    introduction = addProse(group.get(at), introduction);
                }
            }
        }
        var last = clauses.size() > before ? clauses.getLast() : null;
        lead = last != null && !last.printed() && (last.sentence().leads() || last.mood() == Mood.SUGGESTED)
                ? last
                : null;
        if (last != null && group.getFirst().kind() == Block.Kind.HEADING) {
            headings.put(last.sentence().start(), last);
        }
        if (!headings.isEmpty() && headings.lastEntry().getValue().has(Cue.EXPECTED)) {
            clauses.subList(before, clauses.size()).replaceAll(clause -> clause.with(null, Mood.EXPECTED));
        }
    }

    /** Returns what introduces the next line of the group. */
    private @Nullable Clause addProse(Block block, @Nullable Clause introduction) {
        var label = block.kind() == Block.Kind.HEADING ? null : introduction;
        boolean brief = block.end() - block.start() < 60;
        var subject = label != null && brief && label.sentence().tokens().size() < 16
                ? subjectOf(label.sentence(), sentences.finder())
                : null;
        for (var sentence : sentences.in(block, Math.min(block.end(), block.start() + LONGEST_PARAGRAPH), subject)) {
            var last = clauses.isEmpty() ? null : clauses.getLast();
            var previous = last == null ? null : last.sense();
            if (previous == null
                    && opens()
                    && !sentence.tokens().isEmpty()
                    && sentence.tokens().getFirst().isAny("not", "never")) {
                previous = REPORTED;
            }
            for (var clause : Clauses.of(sentence, label, previous, !opens())) {
                boolean struck = sentences.text().startsWith("~~", sentence.start());
                clauses.add(
                        (struck || isPlaceholder(sentence) || block.kind() == Block.Kind.UNTICKED)
                                        && clause.mood() != Mood.UNTRIED
                                ? clause.with(null, Mood.SUPPOSED)
                                : clause);
            }
        }
        var last = clauses.isEmpty() ? null : clauses.getLast();
        return last != null && last.sentence().leads() ? last : label;
    }

    /** A form's "e.g. 1.2.3" that nobody replaced. */
    private boolean isPlaceholder(Sentence sentence) {
        return opens()
                && sentence.start() == sentence.block().start()
                && sentences.text().startsWith("e.g.", sentence.start());
    }
}
