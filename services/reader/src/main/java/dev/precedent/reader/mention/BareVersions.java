package dev.precedent.reader.mention;

import dev.precedent.reader.mention.Mention.Version;
import dev.precedent.reader.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether a number with no name before it is a version, and whose. */
record BareVersions(
        Names names,
        Tokens in,
        List<Token> before,
        @Nullable String subject) {
    private static final int NAME_REACH = 12;

    record Found(Version version, int next) {}

    @Nullable
    Found at(int at) {
        var project = names.owners().project();
        if (!in.isNumber(at) && !Words.BRANCH.has(in.at(at).word()) && !Words.DATED.has(project)) {
            return null;
        }
        boolean listed = in.joins(at - 1, "/,") && last(1).mention() instanceof Version;
        if (in.at(at).glued() && !listed && !in.at(at - 1).isSign("([*\"'|~→")) {
            return null;
        }
        var date = Words.DATED.has(project) ? VersionForms.date(in, at) : null;
        if (date != null) {
            return new Found(new Version(project, date.version()), date.next());
        }
        var owner = in.isNumber(at) ? ownerOfNumber(at) : ownerOfBranch(at);
        var found = owner == null || owner.isEmpty() ? null : VersionForms.at(in, at, owner);
        return owner == null || found == null ? null : new Found(new Version(owner, found.version()), found.next());
    }

    static boolean isPrivateAddress(String number) {
        return number.startsWith("10.")
                || number.startsWith("192.168.")
                || number.startsWith("172.")
                || number.startsWith("127.")
                || number.startsWith("0.");
    }

    private @Nullable String ownerOfBranch(int at) {
        var previous = last(0);
        boolean function = in.at(at).is("main")
                && (previous.is("in") || previous.is("to") || previous.is("into") || previous.is("from"))
                && !in.at(at + 1).is("branch")
                && !Words.BEFORE_BRANCH.has(last(1).word());
        boolean led = !function
                && (Words.BEFORE_VERSION.has(previous.word())
                        || Words.BEFORE_BRANCH.has(previous.word())
                        || before.isEmpty()
                        || previous.isSign(",:(*-|;"));
        boolean article = previous.is("the")
                && !in.at(at + 1).is("branch")
                && !in.at(at).is("nightly")
                && !in.at(at).is("trunk");
        boolean compound = in.joins(at + 1, "-/");
        return !Words.BRANCH.has(in.at(at).word()) || !led || article || compound
                ? null
                : continued() instanceof Version earlier
                        ? earlier.component()
                        : names.owners().project();
    }

    private @Nullable String ownerOfNumber(int at) {
        var number = in.at(at).word();
        var owners = names.owners();
        var continued = continued();
        if (in.isQuantity(at)
                || isOtherNumber(at)
                || continued instanceof Mention.Place && !last(0).isSign(",") && in.dots(at) < 2) {
            return null;
        }
        var following = following(at);
        if (following != null && (in.dots(at) > 0 || following.equals("nvidia-driver"))) {
            return following;
        }
        if (continued instanceof Version earlier
                && (in.dots(at) > 0) == earlier.version().contains(".")
                && (!last(0).isSign(",") || (in.dots(at) == 0 && owners.resemblesKnown(number)))) {
            return in.dots(at) > 0 ? owners.ownerOf(number, earlier.component()) : earlier.component();
        }
        if (subject != null && (in.dots(at) > 0 || in.list().size() == 1)) {
            return subject;
        }
        if (in.dots(at) == 0) {
            boolean led = last(0).is("on") || last(0).is("with") || last(0).is("to") || last(0).is("under");
            var owner = led || in.hasV(at) ? owners.ownerOfMajor(number) : null;
            return owner != null
                            && Owners.part(number, 0) < 40
                            && (!in.isWord(at + 1)
                                    || Words.FUNCTION.has(in.at(at + 1).word()))
                    ? owner
                    : null;
        }
        boolean evident = in.hasV(at)
                || in.dots(at) == 2
                || !Lexer.isDigit(number.charAt(number.length() - 1))
                || last(0).is("version")
                || (Owners.part(number, 0) > 2000 && Owners.part(number, 0) < 2100)
                || (before.isEmpty()
                        && Words.AFTER_VERSION.has(in.at(in.at(at + 1).isSign(":-→") ? at + 2 : at + 1)
                                .word()))
                || owners.nearlyKnown(number)
                || (in.dots(at) == 1 && isLedUpTo(number));
        if (!evident) {
            return null;
        }
        return last(0).is("driver") || last(1).is("driver") ? "nvidia-driver" : owners.ownerOf(number, justNamed());
    }

    private boolean isLedUpTo(String number) {
        var previous = last(0);
        boolean release = number.endsWith(".04") && Owners.part(number, 0) % 2 == 0;
        boolean led = Words.BEFORE_VERSION.has(previous.word());
        return !release
                && (names.owners().resemblesKnown(number)
                        ? led || previous.kind() == Token.Kind.SIGN
                        : previous.is("in")
                                || previous.is("on")
                                || previous.is("since")
                                || previous.is("with")
                                || previous.is("release"));
    }

    private boolean isOtherNumber(int at) {
        var previous = last(0).isSign(":") || last(0).is("version") || last(0).is("is") ? last(1) : last(0);
        if (previous.is("version")) {
            previous = last(2);
        }
        boolean labelled = Words.NOT_SOFTWARE.has(previous.word())
                && !(in.dots(at) == 2 && Words.everyday(previous.word()) && !previous.is("section"));
        boolean date = in.dots(at) == 2
                && (Owners.part(in.at(at).word(), 2) > 1990
                        && Owners.part(in.at(at).word(), 2) < 2100);
        boolean device = Words.DEVICE.has(last(0).word())
                || Words.DEVICE.has(in.at(at + 1).word())
                || (last(0).word().length() == 1
                        && last(0).kind() == Token.Kind.WORD
                        && !last(0).is("v")
                        && !last(0).is("a"));
        boolean thousands = in.at(at).word().contains(".000");
        boolean numbering = before.isEmpty()
                && in.at(at + 1).isSign(".)")
                && in.dots(at) == 1
                && !names.owners().nearlyKnown(in.at(at).word())
                && subject == null;
        return labelled
                || device
                || thousands
                || numbering
                || date
                || last(0).isSign("<>=^$€§")
                || in.joins(at + 1, ":");
    }

    /** The mention that this number continues, as in "1.2, 1.3 and 1.4" or "from 1.2 to 1.3". */
    private @Nullable Mention continued() {
        var link = last(0);
        boolean links = link.isSign(",/&→")
                || link.is("and")
                || link.is("or")
                || link.is("to")
                || link.is("nor")
                || link.is("through");
        return links ? (last(1).isSign(",") ? last(2) : last(1)).mention() : null;
    }

    /** The owner named after the number: "the 5.15 kernel", "version 2.1 of numpy". */
    private @Nullable String following(int at) {
        if (in.at(at + 1).is("kernel") || in.at(at + 1).is("kernels") || VersionForms.isKernelRelease(in, at)) {
            return "linux";
        }
        if (in.at(at + 1).is("driver") && Owners.part(in.at(at).word(), 0) >= 300) {
            return "nvidia-driver";
        }
        int of = in.at(at + 1).is("of")
                ? at + 1
                : Words.JOINS_VERSION.has(in.at(at + 1).word()) && in.at(at + 2).is("of") ? at + 2 : -1;
        var name = of < 0 ? null : names.known(in, of + 1);
        return name == null ? null : name.component();
    }

    private @Nullable String justNamed() {
        for (int back = 0; back < NAME_REACH; back++) {
            if (last(back).mention() instanceof Version version) {
                return version.component();
            }
            if (last(back).mention() instanceof Mention.Name name) {
                return name.component();
            }
        }
        return null;
    }

    private Token last(int back) {
        return new Tokens(in.text(), before).at(before.size() - 1 - back);
    }
}
