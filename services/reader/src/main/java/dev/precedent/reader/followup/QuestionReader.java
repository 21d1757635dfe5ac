package dev.precedent.reader.followup;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Question;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sentence;
import dev.precedent.reader.language.Speaker;
import dev.precedent.reader.text.Block;
import java.util.ArrayList;
import java.util.List;

/** Keeps the questions of one thread until the person they were put to replies. */
public final class QuestionReader {
    private static final int MOST_IN_A_POST = 12;
    private static final int FEWEST_TOKENS = 4;
    private static final int LONGEST = 400;
    private static final int RECOGNISED_BY = 30;

    private final List<Asked> waiting = new ArrayList<>();
    private int lastPost;

    private record Asked(Passage post, String text, Finding finding) {}

    public void read(Passage post) {
        // The reader was not given the posts in between, which most likely hold the answer.
        if (post.post().number() > lastPost + 1 && lastPost == 0 && post.post().number() > 2) {
            waiting.clear();
        }
        lastPost = post.post().number();
        dropAnswered(post);
        post.prose().stream()
                .filter(sentence -> isQuestion(post, sentence))
                .limit(MOST_IN_A_POST)
                .forEach(sentence -> {
                    var text = post.words(sentence.start(), sentence.end());
                    waiting.add(new Asked(
                            post, text, new Finding(new Question(text), post.span(sentence.start(), sentence.end()))));
                });
    }

    /** The questions that still wait, once every post has been read. */
    public List<Finding> unanswered() {
        return waiting.stream().map(Asked::finding).toList();
    }

    private void dropAnswered(Passage reply) {
        var prose = reply.prose();
        if (waiting.isEmpty() || (prose.size() <= 2 && prose.stream().anyMatch(sentence -> sentence.has(Cue.DEFERS)))) {
            return;
        }
        var quoted = String.join(
                " ", reply.quotesBefore(Integer.MAX_VALUE, MOST_IN_A_POST * 4).reversed());
        // One who answers point by point leaves open what they do not quote.
        if (!waiting.removeIf(asked -> quoted.contains(
                asked.text().substring(0, Math.min(RECOGNISED_BY, asked.text().length()))))) {
            waiting.removeIf(asked -> isAddressee(reply, asked));
        }
    }

    private static boolean isAddressee(Passage reply, Asked asked) {
        return !reply.author().equals(asked.post().author())
                && reply.speaker() != Speaker.BOT
                && (asked.post().speaker() == Speaker.REPORTER || reply.speaker() != Speaker.BYSTANDER);
    }

    private static boolean isQuestion(Passage post, Sentence sentence) {
        var block = sentence.block();
        boolean formField = block.kind() == Block.Kind.HEADING
                || (post.opens() && sentence.end() < block.end() && block.kind() == Block.Kind.ITEM);
        return sentence.asks()
                && !formField
                && post.speaker() != Speaker.BOT
                && !sentence.has(Cue.CHATTER)
                && sentence.tokens().size() >= FEWEST_TOKENS
                && sentence.end() - sentence.start() <= LONGEST;
    }
}
