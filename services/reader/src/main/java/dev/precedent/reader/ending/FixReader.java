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
                if (announced && isAboutFix(clause, announces)) {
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
        boolean says = clause.hasAny(Cue.FIXED, Cue.SHIPPED);
        if (clause.printed()
                || !clause.mentions(Mention.Setting.class).isEmpty()
                || (clause.fails() && clause.restsOn(Grounds.NOUN) && !says)) {
            return false;
        }
        return says
                || (clause.mood() != Mood.ASKED
                        && !clause.hasAny(Cue.FORMERLY, Cue.RETREATED)
                        && !clause.hasAny(Cue.NOT, Cue.UNSUPPORTED_CONFIG)
                        && (inAnnouncement || (clause.tokens().size() <= BRIEF && !clause.under(Cue.REMEDY))));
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
