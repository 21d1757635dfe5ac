package dev.precedent.reader.workaround;

import dev.precedent.reader.language.Clause;
import java.util.ArrayList;
import java.util.List;

/** Everything in a thread that may bear on one candidate, in order. */
public final class Trail {
    private static final int MOST_REMARKS = 24;

    private Candidate candidate;
    private final List<Remark> remarks = new ArrayList<>();
    private Remark naming;

    Trail(Candidate candidate, Remark naming) {
        this.candidate = candidate;
        this.naming = naming;
        remarks.add(naming);
    }

    public String text() {
        return candidate.workaround().text();
    }

    public List<Remark> remarks() {
        return remarks;
    }

    Candidate candidate() {
        return candidate;
    }

    /** The latest remark that spells it out. */
    Remark naming() {
        return naming;
    }

    Clause namingClause() {
        return naming.anchor();
    }

    int namedIn() {
        return naming.post().post().number();
    }

    /** A fuller spelling takes over: "ulimit -l" was asked for, and "ulimit -l unlimited" is what helps. */
    void addNaming(Candidate spelt, Remark remark) {
        if (spelt.key().startsWith(candidate.key() + " ")
                && !spelt.key().startsWith(" -", candidate.key().length())) {
            candidate = spelt;
        }
        naming = remark;
        add(remark);
    }

    /** In a very long thread the latest word counts for more than those in the middle. */
    void add(Remark remark) {
        if (remarks.size() == MOST_REMARKS) {
            remarks.remove(MOST_REMARKS / 2);
        }
        remarks.add(remark);
    }
}
