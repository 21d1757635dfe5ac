package dev.precedent.search.query;

import dev.precedent.domain.Refusal;
import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a query.
 *
 * @param offset where its value begins in the query
 * @param name of a qualifier; otherwise empty
 */
record Token(Kind kind, int offset, String name, String value, boolean quoted) {
    enum Kind {
        TEXT,
        QUALIFIER,
        OR,
        NOT,
        OPEN,
        CLOSE,
        END
    }

    static Token sign(Kind kind, int offset) {
        return new Token(kind, offset, "", "", false);
    }

    /** Unless it is quoted, {@code a,b} stands for either. */
    List<Token> alternatives() {
        if (quoted) {
            return List.of(this);
        }
        var alternatives = new ArrayList<Token>();
        int at = offset;
        for (var one : value.split(",", -1)) {
            alternatives.add(new Token(kind, at, name, one, false));
            at += one.length() + 1;
        }
        return alternatives;
    }

    Refusal refused(String why) {
        return Refusal.invalid("q", "at character " + (offset + 1) + ": " + why);
    }

    Refusal expected(String what) {
        return refused(name + ": takes " + what + (value.isEmpty() ? "" : ", not '" + value + "'"));
    }
}
