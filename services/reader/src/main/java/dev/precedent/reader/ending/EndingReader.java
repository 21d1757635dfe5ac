package dev.precedent.reader.ending;

import dev.precedent.domain.fact.Conclusion;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Fix;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.issue.Status.Reason;
import dev.precedent.domain.issue.Status.State;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Hit;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sentence;
import dev.precedent.reader.mention.Mention;
import dev.precedent.reader.observation.Stack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads how one thread ended, and which versions hold its fix. */
public final class EndingReader {
    private static final int NEGATION_REACH = 4;
    private static final int LONGEST_CONDITION = 200;
    /** Where a post gives several reasons equally often, the earlier one here is the more telling. */
    private static final List<Map.Entry<Cue, Reason>> REASONS = List.of(
            Map.entry(Cue.UNSUPPORTED_CONFIG, Reason.UNSUPPORTED_CONFIG),
            Map.entry(Cue.CANNOT_REPRODUCE, Reason.CANNOT_REPRODUCE),
            Map.entry(Cue.STALE, Reason.STALE),
            Map.entry(Cue.UPSTREAM, Reason.UPSTREAM),
            Map.entry(Cue.WONT_FIX, Reason.WONT_FIX),
            Map.entry(Cue.USER_ERROR, Reason.USER_ERROR));

    private final String reporter;
    private final String project;
    private @Nullable Finding conclusion;
    private @Nullable Passage previous;

    public EndingReader(String reporter, String project) {
        this.reporter = reporter;
        this.project = project;
    }

    /** The thread's ending, once every post has been read. */
    public Optional<Finding> conclusion() {
        return Optional.ofNullable(conclusion);
    }

    /** Whether this post, the last one read, closed the thread as a duplicate. */
    public boolean isDuplicateBy(Passage post) {
        return conclusion != null
                && conclusion.span().post() == post.post().number()
                && conclusion.claim().equals(new Conclusion(Status.of(State.DUPLICATE)));
    }

    /**
     * Returns the fixed versions that the post names.
     *
     * @param spokenFor gains the clauses that announce a fix
     */
    public List<Finding> read(Passage post, Set<Clause> spokenFor) {
        if (post.opens()) {
            return List.of();
        }
        boolean maintainer = post.post().author().maintainer();
        var closing = said(post, Cue.CLOSES).or(() -> maintainer ? said(post, Cue.REFUSES) : Optional.empty());
        var fixed = said(post, Cue.FIXED).or(() -> maintainer ? said(post, Cue.SHIPPED) : Optional.empty());
        boolean open = post.prose().stream().anyMatch(sentence -> sentence.has(Cue.STAYS_OPEN) && !sentence.has(Cue.REOPEN_WHEN));
        var fixes = fixed.isPresent() ? fixes(post, spokenFor) : List.<Finding>of();
        var duplicate = said(post, Cue.DUPLICATE);
        var reason = closing.isPresent() ? reason(post) : null;
        if (open && closing.isEmpty()) {
            conclusion = null;
        } else if (duplicate.isPresent() && (maintainer || closing.isPresent() || post.author().equals(reporter))) {
            conclude(post, duplicate.get(), Status.of(State.DUPLICATE));
        } else if (fixed.isPresent() && (maintainer || closing.isPresent()) && reason != Reason.UPSTREAM) {
            conclude(post, fixed.get(), Status.of(State.FIXED));
        } else if (closing.isPresent()) {
            close(post, closing.get(), reason);
        }
        previous = post;
        return fixes;
    }

    private void close(Passage post, Sentence closing, @Nullable Reason given) {
        if (said(post, Cue.TRACKED).isPresent() && refers(post, false) && given != Reason.UPSTREAM) {
            conclude(post, closing, Status.of(State.DUPLICATE));
            return;
        }
        var reason = given == null && previous != null && conclusion == null ? reason(previous) : given;
        if (reason != null) {
            var covers = reason == Reason.UNSUPPORTED_CONFIG ? covers(post) : null;
            conclude(post, closing, new Status(State.NOT_PURSUED, reason, reopenWhen(post), covers));
        }
    }

    private void conclude(Passage post, Sentence sentence, Status status) {
        conclusion = new Finding(new Conclusion(status), post.span(sentence.start(), sentence.end()));
    }

    private @Nullable Reason reason(Passage post) {
        Reason best = null;
        long most = 0;
        for (var entry : REASONS) {
            long count = post.prose().stream()
                    .filter(sentence -> !sentence.asks())
                    .mapToLong(sentence -> sentence.hits().stream().filter(hit -> hit.cue() == entry.getKey()).mapToLong(hit -> sentence.has(Cue.CLOSES) ? 3 : 2).sum())
                    .sum();
            count += entry.getValue() == Reason.UPSTREAM && refers(post, true) ? 3 : 0;
            if (count > most) {
                best = entry.getValue();
                most = count;
            }
        }
        return best;
    }

    private boolean refers(Passage post, boolean elsewhere) {
        return post.clauses().stream()
                .flatMap(clause -> clause.mentions(Mention.Issue.class).stream())
                .map(issue -> issue.reference().project())
                .anyMatch(other -> (other != null && !other.equals(project)) == elsewhere);
    }

    private List<Finding> fixes(Passage post, Set<Clause> spokenFor) {
        var fixes = new ArrayList<Finding>();
        boolean announced = false;
        for (var clause : post.clauses()) {
            var sentence = clause.sentence();
            boolean announces = affirms(sentence, Cue.FIXED) || affirms(sentence, Cue.SHIPPED);
            announced |= announces;
            boolean blames = clause.fails() && !clause.has(Cue.FIXED) && !clause.has(Cue.SHIPPED);
            if (announced && !clause.printed() && !blames && clause.mentions(Mention.Setting.class).isEmpty() && (announces || clause.stated()) && (announces || !clause.has(Cue.MOVE))) {
                spokenFor.add(clause);
                for (var version : clause.mentions(Mention.Version.class)) {
                    fixes.add(new Finding(new Fix(version.component(), null, null, version.version()), post.span(clause.start(), clause.end())));
                }
            }
        }
        return fixes;
    }

    private static Optional<Sentence> said(Passage post, Cue cue) {
        return post.prose().stream().filter(sentence -> affirms(sentence, cue)).findFirst();
    }

    /** Whether the cue is there, and neither asked, denied nor put off. */
    private static boolean affirms(Sentence sentence, Cue cue) {
        return !sentence.asks() && sentence.hits().stream().anyMatch(hit -> hit.cue() == cue && !doubted(sentence, hit));
    }

    private static boolean doubted(Sentence sentence, Hit hit) {
        for (var other : sentence.hits()) {
            boolean before = other.from() < hit.to() && hit.from() - other.to() < NEGATION_REACH
                    && sentence.tokens().subList(Math.min(other.to(), hit.from()), hit.from()).stream().noneMatch(token -> token.isSign(",;:-—") || token.is("so") || token.is("and"));
            boolean doubts = switch (other.cue()) {
                case NOT -> hit.cue() != Cue.REFUSES && other.from() <= hit.from();
                case PENDING -> hit.cue() != Cue.REFUSES && !(hit.cue() == Cue.CLOSES && sentence.tokens().get(other.to() - 1).is("close"));
                case MODAL -> hit.cue() != Cue.CLOSES && hit.cue() != Cue.REFUSES;
                default -> false;
            };
            if (before && doubts) {
                return true;
            }
        }
        return false;
    }

    private static @Nullable String reopenWhen(Passage post) {
        for (var sentence : post.prose().reversed()) {
            var hit = sentence.hits().stream().filter(found -> found.cue() == Cue.REOPEN_WHEN).reduce((first, second) -> second);
            if (hit.isPresent() && hit.get().to() < sentence.tokens().size() && (sentence.has(Cue.CLOSES) || sentence.has(Cue.REFUSES) || hit.get().to() - hit.get().from() > 1)) {
                int start = sentence.tokens().get(hit.get().to()).start();
                return post.words(start, Math.min(sentence.end(), start + LONGEST_CONDITION)).replaceFirst("[.!]$", "");
            }
        }
        return null;
    }

    /** The parts named in the sentences that call something unsupported. */
    private static @Nullable Configuration covers(Passage post) {
        var stack = new Stack();
        post.clauses().stream().filter(clause -> clause.has(Cue.UNSUPPORTED_CONFIG)).forEach(stack::add);
        return stack.configuration().namesNothing() ? null : stack.configuration();
    }
}
