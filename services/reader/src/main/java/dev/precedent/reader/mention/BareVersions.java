package dev.precedent.reader.mention;

import dev.precedent.reader.mention.Mention.Version;
import dev.precedent.reader.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a number or branch with no name before it is a version, and whose.
 *
 * @param before the sentence so far, with its mentions
 * @param subject the owner that a heading or a column gives
 */
record BareVersions(
        Names names, Tokens in, Tokens before, @Nullable String subject) {
    private static final String NVIDIA_DRIVER = "nvidia-driver";
    private static final int OLDEST_NVIDIA_DRIVER = 300;
    private static final int HIGHEST_LONE_MAJOR = 40;
    private static final int VERSION_REACH = 12;
    private static final int NAME_REACH = 3;
    private static final int LONGEST_LABEL = 3;
    private static final int LOWEST_MODEL_NUMBER = 100;

    record Found(Version version, int next) {}

    @Nullable
    Found at(int at) {
        var project = names.owners().project();
        boolean listed = in.joins(at - 1, "/,") && last(1).mention() instanceof Version;
        boolean labelled = last(0).is(":") && last(1).isAny("version", "sdk") && in.dots(at) > 1;
        if (in.at(at).glued()
                && !listed
                && !labelled
                && !in.at(at - 1).isSign(in.isNumber(at - 2) ? "(|→" : "([*\"'|~→")) {
            return null;
        }
        var date = Words.DATED.has(project) ? VersionForms.date(in, at) : null;
        if (date != null) {
            return new Found(new Version(project, date.version()), date.next());
        }
        var owner = in.isNumber(at) ? ownerOfNumber(at) : ownerOfBranch(at);
        if (owner == null || owner.equals(Owners.A_PLATFORM)) {
            return null;
        }
        var found = VersionForms.at(in, at, owner);
        return found == null ? null : new Found(new Version(owner, found.version()), found.next());
    }

    private @Nullable String ownerOfBranch(int at) {
        if (!Words.BRANCH.has(in.at(at).word()) || in.joins(at + 1, "-/") || isEverydayUse(at)) {
            return null;
        }
        return continued() instanceof Version earlier
                ? earlier.component()
                : names.owners().project();
    }

    /** Such as "the master", or "crashes in main", which is about a function. */
    private boolean isEverydayUse(int at) {
        var previous = last(0);
        boolean calledBranch = in.at(at + 1).is("branch");
        if (in.at(at + 1).isSign("=")
                || in.joins(at + 1, ",")
                || (in.at(at).is("main") && previous.is("(") && in.at(at + 1).is(")"))) {
            return true;
        }
        if (in.at(at + 1).is(":") && in.at(at + 2).isAny("LINK", "ISSUE", "function")) {
            return true;
        }
        if (in.at(at).is("nightly") && in.isWord(at + 1) && !VersionForms.isBranch(in, at)) {
            return true;
        }
        if (before.list().isEmpty() && in.at(at).is("nightly")) {
            return Words.PREPOSITION.has(in.at(at + 1).word())
                    || (in.at(at + 1).isAny("failed", "failure")
                            && !names.owners().hasNightlies());
        }
        if (previous.is("the")) {
            return !calledBranch
                    && !in.at(at).is("trunk")
                    && !(in.at(at).is("nightly")
                            && (names.owners().hasNightlies()
                                    || Words.AUXILIARY.has(in.at(at + 1).word())));
        }
        if (in.at(at).is("main") && previous.isAny("in", "to", "into", "from")) {
            return !calledBranch && !Words.BEFORE_BRANCH.has(last(1).word());
        }
        return !before.list().isEmpty()
                && !previous.isSign(",:(*-|;")
                && !new Mention.Name("git").equals(previous.mention())
                && !Words.BEFORE_VERSION.has(previous.word())
                && !Words.BEFORE_BRANCH.has(previous.word());
    }

    private @Nullable String ownerOfNumber(int at) {
        var number = in.at(at).word();
        boolean dotted = in.dots(at) > 0;
        if (in.isQuantity(at) || isExample() || isLabelledOtherwise(at) || hasOtherShape(at) || isSystemRelease(at)) {
            return null;
        }
        var following = namedAfter(at);
        if (following != null && (dotted || following.equals(NVIDIA_DRIVER))) {
            return following;
        }
        if (continued() instanceof Version earlier
                && dotted == earlier.version().contains(".")) {
            if (!last(0).is(",") || (!dotted && names.owners().resemblesKnown(number))) {
                return dotted ? names.owners().ownerOf(number, earlier.component()) : earlier.component();
            }
        }
        if (subject != null && (dotted || in.list().size() == 1)) {
            return subject;
        }
        if (!dotted || !isEvident(at)) {
            return dotted ? null : ownerOfMajor(at);
        }
        var label = labelBefore();
        if (Words.COMPANION.has(last(label).word())) {
            return companion(label);
        }
        if (last(label).is("sdk") && last(label + 1).mention() instanceof Mention.Name maker) {
            return maker.component();
        }
        if (Words.ADD_ON.has(last(label).word())
                && last(label + 1).mention() == null
                && !names.owners().nearlyKnown(number)) {
            return null;
        }
        long major = Owners.part(number, 0);
        boolean numberedLikeDriver =
                major >= OLDEST_NVIDIA_DRIVER && major < 2 * OLDEST_NVIDIA_DRIVER && in.dots(at) == 2;
        return numberedLikeDriver || last(0).is("driver") || last(1).is("driver")
                ? NVIDIA_DRIVER
                : names.owners().ownerOf(number, justNamed());
    }

    /** How far back the word stands that a number is the version of, as in "Studio, build: 3.1.0". */
    private int labelBefore() {
        int back = 0;
        while (back < LONGEST_LABEL && (last(back).isSign(":,(-=") || last(back).isAny("version", "v", "build"))) {
            back++;
        }
        return back;
    }

    /** "Acme Studio" is acme-studio, and a bare "CLI" is the project's. */
    private String companion(int back) {
        var maker = last(back + 1).mention() instanceof Mention.Name name
                ? name.component()
                : names.owners().project();
        return names.catalog()
                .component(
                        maker.isEmpty()
                                ? last(back).word()
                                : maker + "-" + last(back).word());
    }

    private boolean isExample() {
        return last(0).is(".") && last(1).is("g") && last(3).is("e");
    }

    /** "It works on 17", after "JDK 21". */
    private @Nullable String ownerOfMajor(int at) {
        var number = in.at(at).word();
        boolean led = in.hasV(at) || last(0).isAny("on", "with", "to", "under");
        boolean counts = in.isWord(at + 1) && !Words.FUNCTION.has(in.at(at + 1).word());
        return led && !counts && !in.joins(at + 1, "_") && Owners.part(number, 0) < HIGHEST_LONE_MAJOR
                ? names.owners().ownerOfMajor(number)
                : null;
    }

    /** Three numbers, a v or a qualifier speak for themselves. Two plain numbers need help from around them. */
    private boolean isEvident(int at) {
        var number = in.at(at).word();
        boolean qualified = number.chars().anyMatch(Character::isLetter);
        if (in.hasV(at) || in.dots(at) == 2 || qualified || isYear(Owners.part(number, 0)) || last(0).is("version")) {
            return true;
        }
        var verdict = in.at(in.at(at + 1).isSign(":-→") ? at + 2 : at + 1);
        return (before.list().isEmpty() && Words.AFTER_VERSION.has(verdict.word()))
                || names.owners().nearlyKnown(number)
                || (in.dots(at) == 1 && isLedUpTo(number));
    }

    private boolean isLedUpTo(String number) {
        boolean ubuntu = number.endsWith(".04") && Owners.part(number, 0) % 2 == 0;
        var previous = last(0);
        if (ubuntu || previous.isAny("in", "on", "since", "with", "release")) {
            return !ubuntu;
        }
        return names.owners().resemblesKnown(number)
                && (Words.BEFORE_VERSION.has(previous.word()) || previous.kind() == Token.Kind.SIGN);
    }

    /** "Section 4.2", "firmware version: 20.31.1014", "$1.50". */
    private boolean isLabelledOtherwise(int at) {
        int back = last(0).isAny(":", "is") ? 1 : 0;
        var label = last(last(back).is("version") ? back + 1 : back);
        boolean coincidence =
                in.dots(at) == 2 && Words.everyday(label.word()) && !label.isAny("section", "chapter", "part");
        boolean asOf = label.is("of") && last(1).is("as");
        return (Words.NOT_SOFTWARE.has(label.word()) && !coincidence && !asOf) || last(0).isSign("<>=^$€§");
    }

    /** A date, a count with dots for commas, an address with a port, or the number of a paragraph. */
    private boolean hasOtherShape(int at) {
        var number = in.at(at).word();
        boolean numbering = before.list().isEmpty()
                && subject == null
                && in.dots(at) == 1
                && in.at(at + 1).isSign(".)");
        boolean amongFigures = last(0).is(",")
                && last(1).kind() == Token.Kind.NUMBER
                && last(1).word().contains(".")
                && in.dots(at) == 1;
        boolean address = in.dots(at) == 3
                && number.chars().noneMatch(Character::isLetter)
                && !names.owners().nearlyKnown(number)
                && !last(0).isAny("version", ":");
        return amongFigures
                || address
                || isYear(Owners.part(number, 2))
                || number.contains(".000")
                || in.joins(at + 1, ":")
                || (numbering && !names.owners().nearlyKnown(number));
    }

    /** "Ubuntu 22.04 and 24.04", "a 4.1 device", "Nexus S 2.3". */
    private boolean isSystemRelease(int at) {
        var previous = last(0);
        boolean model =
                previous.kind() == Token.Kind.WORD && previous.word().length() == 1 && !previous.isAny("v", "a");
        int label = labelBefore();
        return model
                || Names.isDevice(last(label).word())
                || (previous.is("(") && Names.isDevice(last(2).word()))
                || (last(label).isAny("sdk", "sdks") && last(label + 1).mention() instanceof Mention.Place)
                || Words.DEVICE.has(in.at(at + 1).word())
                || (continued() instanceof Mention.Place && !previous.is(",") && in.dots(at) < 2)
                || (previous.is("(")
                        && last(1).kind() == Token.Kind.NUMBER
                        && Owners.part(last(1).word(), 0) >= LOWEST_MODEL_NUMBER);
    }

    private static boolean isYear(long number) {
        return number > 1990 && number < 2100;
    }

    /** The mention that this number continues, as in "1.2, 1.3 and 1.4" or "from 1.2 to 1.3". */
    private @Nullable Mention continued() {
        boolean links = last(0).isSign(",/&→") || last(0).isAny("and", "or", "to", "nor", "through");
        return links ? last(last(1).is(",") ? 2 : 1).mention() : null;
    }

    /** "The 5.15 kernel", "version 2.1 of numpy". */
    private @Nullable String namedAfter(int at) {
        var next = in.at(at + 1);
        if (next.isAny("kernel", "kernels") || VersionForms.isKernelRelease(in, at)) {
            return "linux";
        }
        if (next.is("driver") && Owners.part(in.at(at).word(), 0) >= OLDEST_NVIDIA_DRIVER) {
            return NVIDIA_DRIVER;
        }
        int of = Words.JOINS_VERSION.has(next.word()) ? at + 2 : at + 1;
        var name = in.at(of).is("of") ? names.known(in, of + 1) : null;
        return name == null ? null : name.component();
    }

    private @Nullable String justNamed() {
        for (int back = 0; back < VERSION_REACH; back++) {
            if (last(back).mention() instanceof Version version) {
                return version.component();
            }
            if (back < NAME_REACH
                    && last(back).mention() instanceof Mention.Name name
                    && !name.component().equals("git")) {
                return name.component();
            }
        }
        return null;
    }

    private Token last(int back) {
        return before.at(before.list().size() - 1 - back);
    }
}
