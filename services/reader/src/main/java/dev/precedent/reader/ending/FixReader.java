package dev.precedent.reader.ending;

import dev.precedent.domain.fact.Finding;
import dev.precedent.domain.fact.Fix;
import dev.precedent.reader.language.Clause;
import dev.precedent.reader.language.Cue;
import dev.precedent.reader.language.Mood;
import dev.precedent.reader.language.Passage;
import dev.precedent.reader.language.Sense.Grounds;
import dev.precedent.reader.mention.Mention;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Reads the versions that a post says hold the fix. */
public final class FixReader {
    private static final int MOST = 12;
    private static final int BRIEF = 14;

    private final Set<Clause> announcing = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Finding> findings = new ArrayList<>();

    private FixReader() {}

    public static FixReader read(Passage post) {
        var reader = new FixReader();
        // A user who "shipped a hotfix" speaks of their own product, unless they say which of our versions has it.
        boolean credible = post.post().author().maintainer()
                || post.has(Cue.CLOSES)
                || post.clauses().stream().anyMatch(clause -> clause.hasWord("VERSION", "ISSUE"));
        if (!post.opens() && credible && Statements.ofFix(post).isPresent()) {
            boolean announced = false;
            for (var clause : post.clauses()) {
                boolean announces = Statements.announcesFix(post, clause.sentence());
                announced |= announces;
                if (announced ? isAboutFix(clause, announces) : tellsWhereItWent(clause)) {
                    reader.add(post, clause);
                }
            }
        }
        return reader;
    }

    public boolean announcedBy(Clause clause) {
        return announcing.contains(clause);
    }

    public List<Finding> findings() {
        return findings;
    }

    private static boolean isAboutFix(Clause clause, boolean inAnnouncement) {
        boolean describesRelease = inAnnouncement
                && clause.tokens().stream().limit(2).anyMatch(token -> token.is("VERSION"))
                && !clause.has(Cue.BAD)
                && (!clause.has(Cue.NOT) || clause.hasWord("longer"))
                && !clause.hasAny(Cue.FORMERLY, Cue.UNSUPPORTED_CONFIG, Cue.PERSISTS)
                && !clause.hasWord("had", "has", "was");
        boolean says = describesRelease || clause.hasAny(Cue.FIXED, Cue.SHIPPED);
        if (clause.printed()
                || !clause.mentions(Mention.Setting.class).isEmpty()
                || (clause.fails() && clause.restsOn(Grounds.NOUN) && !says)) {
            return false;
        }
        return says
                || (clause.mood() != Mood.ASKED
                        && !clause.hasAny(Cue.FORMERLY, Cue.RETREATED)
                        && !clause.hasAny(Cue.NOT, Cue.UNSUPPORTED_CONFIG)
                        && clause.tokens().size() <= BRIEF
                        && (inAnnouncement || (clause.lead() == null && !clause.has(Cue.REMEDY))));
    }

    /** "We dropped that path in 2.5.1. Fixed, closing." */
    private static boolean tellsWhereItWent(Clause clause) {
        var tokens = clause.tokens();
        return clause.stated()
                && clause.sense() == null
                && tokens.size() > 3
                && tokens.getFirst().isAny("we", "i")
                && tokens.get(tokens.size() - 2).is("VERSION")
                && tokens.get(tokens.size() - 3).isAny("in", "for")
                && !clause.hasAny(Cue.TRIED, Cue.OWN_STACK);
    }

    private void add(Passage post, Clause clause) {
        announcing.add(clause);
        for (var version : clause.mentions(Mention.Version.class)) {
            if (findings.size() < MOST) {
                findings.add(
                        new Finding(new Fix(version.component(), null, null, version.version()), post.span(clause)));
            }
        }
    }
}
