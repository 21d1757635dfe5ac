package dev.precedent.reader.mention;

import dev.precedent.reader.text.Words;
import java.util.Set;

/**
 * A name, and the place where its version would stand. The less a name says by itself, the more the way they are
 * written has to show that the two belong together.
 *
 * @param name the index of the name's first token
 * @param version the index of the first token after whatever may join the two
 */
record Pair(Tokens in, int name, int nameEnd, int version, boolean prose) {
    private static final int LONGEST_JOIN = 6;
    private static final int LAST_YEAR = 2040;
    private static final int FIRST_DATE = 2000_00_00;
    private static final int LAST_DATE = 2100_00_00;
    private static final Set<String> VERSION_FLAGS = Set.of("-v", "-V", "--version", "-version");

    static Pair after(Tokens in, int name, int nameEnd, boolean prose) {
        int at = nameEnd;
        boolean aside = in.at(at).is("(") && in.isWord(at + 1) && in.at(at + 2).is(")");
        at += aside ? 3 : 0;
        at += (in.at(at).is(",") || in.joins(at, ".")) && in.at(at + 1).is("version") ? 1 : 0;
        at += in.at(at).isAny("version", "info") ? 1 : 0;
        while (in.at(at).is(".") && (in.at(at + 1).is(".") || in.at(at - 1).is("."))) {
            at++;
        }
        int limit = at + LONGEST_JOIN;
        while (at < limit
                && (joins(in, at, prose)
                        || (in.at(at).is(")") && in.at(name - 1).is("(")))) {
            at++;
        }
        return new Pair(in, name, nameEnd, at, prose);
    }

    private static boolean joins(Tokens in, int at, boolean prose) {
        var token = in.at(at);
        if (token.mention() instanceof Mention.Setting flag) {
            return VERSION_FLAGS.contains(flag.text().split(" ", -1)[0]);
        }
        if (Words.JOINS_VERSION.has(token.word())) {
            return prose || token.word().startsWith("v") || in.at(at + 1).is("version");
        }
        return token.isSign(":=@(*|\"'") || in.joins(at, "-/_");
    }

    /** As in "upgrade numpy to 2.0". */
    boolean isMove() {
        return version > nameEnd && in.at(version - 1).isAny("to", "from");
    }

    boolean hasDottedNumber() {
        return in.isNumber(version) && in.dots(version) > 0 && in.dots(version) <= 3 && !isOtherNumber();
    }

    boolean fitsKnownName() {
        boolean everyday = in.isEverydayWord(name, nameEnd);
        // In "go back to 1.2" the name is a verb; in "pin node to 18.1" it follows one.
        if (everyday
                && isMove()
                && (!in.isWord(name - 1) || Words.FUNCTION.has(in.at(name - 1).word()))) {
            return false;
        }
        if (Words.BRANCH.has(in.at(version).word())) {
            return !in.joins(name - 1, "-")
                    && !in.at(name).is("git")
                    && !(in.joins(version + 1, "-") && in.isNumber(version + 2))
                    && (in.joins(nameEnd, "/") ? !everyday : prose || in.joins(nameEnd, "@-"));
        }
        if (in.isWord(version)) {
            return true;
        }
        if (isOtherNumber() || in.joins(version + 1, ":")) {
            return false;
        }
        if (in.dots(version) == 0) {
            return fitsWholeNumber(everyday);
        }
        return !everyday || prose || in.dots(version) > 1 || in.at(version).glued() || in.hasV(version);
    }

    boolean fitsUnknownName(String unknown, Owners owners) {
        if (in.joins(name - 1, ".")
                || Names.isDevice(in.at(name - 1).word())
                || (in.at(nameEnd).is(":") && in.at(nameEnd + 1).is(":"))) {
            return false;
        }
        boolean threeNumbers = in.dots(version) == 2;
        boolean listed = fillsLine() && (threeNumbers || owners.project().isEmpty());
        return listed || isCoordinate() || owners.knows(unknown) || (prose && isSaid(unknown, owners));
    }

    private boolean isOtherNumber() {
        boolean inUrl = in.at(nameEnd).is(":") && in.at(nameEnd + 1).is("/");
        boolean argument = in.joins(nameEnd, "(") && in.dots(version) < 2;
        boolean lineOfFile = in.joins(name - 1, ".") && in.joins(nameEnd, ":") && in.dots(version) == 0;
        boolean revision =
                in.at(name).is("r") && version == nameEnd && in.at(version).glued();
        return inUrl || lineOfFile || argument || revision || in.isQuantity(version) || in.isAddress(version);
    }

    /** "Node 18" is a version, where "node 3" and "node 118" are machines. */
    private boolean fitsWholeNumber(boolean everyday) {
        long major = Owners.part(in.at(version).word(), 0);
        boolean ticket = in.joins(nameEnd, "-:") && major >= 100 && (major < 2000 || major > LAST_YEAR);
        boolean wordSize = major == 32 || major == 64;
        boolean dated = major > FIRST_DATE && major < LAST_DATE && in.joins(nameEnd, "@/");
        boolean plausible = everyday ? major >= 10 && major < 30 : major > 0 && major < 10_000 && !ticket && !wordSize;
        boolean said =
                version == nameEnd || in.at(nameEnd).isAny("version", ":") || in.joins(nameEnd, "-/") || isMove();
        return dated
                || (plausible
                        && !in.joins(version + 1, "-/,_")
                        && !in.at(version - 1).is("(")
                        && (in.joins(nameEnd, "@") || in.hasV(version) || (prose && said)));
    }

    /** The forms of package managers: a@1.2, a==1.2, a/1.2, group:a:1.2, a v1.2 and, in output, a-1.2.3. */
    private boolean isCoordinate() {
        boolean alone = !in.at(name).glued() && !in.joins(version + 1, "/");
        return in.joins(nameEnd, "@")
                || (in.joins(nameEnd, "=") && in.at(nameEnd + 1).is("="))
                || (in.joins(nameEnd, "/") && alone)
                || (in.joins(nameEnd, ":") && in.joins(name - 1, ":"))
                || (in.hasV(version) && version == nameEnd)
                || (in.joins(nameEnd, "-") && alone && !prose && in.dots(version) == 2);
    }

    /** As in a package list, or a manifest's {@code "a": "1.2.3",}. */
    private boolean fillsLine() {
        var rest = in.list().subList(version + 1, in.list().size());
        return (name == 0 || (name == 1 && in.at(0).is("\"")))
                && rest.size() <= 2
                && rest.stream().allMatch(token -> token.kind() == Token.Kind.SIGN);
    }

    private boolean isSaid(String unknown, Owners owners) {
        boolean beginsWord = !in.at(name).glued() || in.at(name - 1).isSign("(*\"'[");
        boolean measurement = in.dots(version) == 1 && in.at(nameEnd).isSign("\"=");
        if (!beginsWord || measurement || (Words.FUNCTION.has(in.at(nameEnd).word()) && !isMove())) {
            return false;
        }
        boolean capitalised = name > 0 && !in.written(name, nameEnd).equals(unknown);
        if ((capitalised || nameEnd > name + 1 || in.at(name - 1).is("+")) && !in.joins(nameEnd, "-")) {
            return true;
        }
        // A plain word that no list knows may still be English; then the number is near one that has an owner.
        return (in.dots(version) > 1 || in.at(nameEnd).is("version"))
                && (!in.at(nameEnd).is("(") || in.joins(nameEnd, "("))
                && !owners.nearlyKnown(in.at(version).word());
    }
}
