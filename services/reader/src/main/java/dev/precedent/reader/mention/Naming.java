package dev.precedent.reader.mention;

import dev.precedent.domain.fact.Platform;
import dev.precedent.reader.mention.Mention.Version;
import dev.precedent.reader.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One pass over a sentence or a line of output that turns names, versions and platforms into mentions. */
final class Naming {
    private static final int LONGEST_JOIN = 6;

    private static final Set<String> VERSION_FLAGS = Set.of("-v", "-V", "--version", "-version");

    private final Names names;
    private final Tokens in;
    private final boolean prose;
    private final BareVersions bare;
    private final List<Token> out = new ArrayList<>();
    private @Nullable String lastNamed;

    /** @param subject the component that a heading or a column gives to bare versions */
    Naming(Names names, Tokens in, boolean prose, @Nullable String subject) {
        this.names = names;
        this.in = in;
        this.prose = prose;
        this.bare = new BareVersions(names, in, out, subject);
    }

    List<Token> run() {
        int at = 0;
        while (at < in.list().size()) {
            int next = in.isWord(at) || (prose && in.isNumber(at)) ? named(at) : at;
            if (next == at && prose) {
                var found = bare.at(at);
                next = found == null ? at : add(found.version(), at, found.next());
            }
            if (next == at && !prose && in.at(at).is("version")) {
                next = versionField(at);
            }
            if (next == at) {
                out.add(in.at(at));
                next++;
            }
            at = next;
        }
        return out;
    }

    /** Each of these returns the index after what it found, or {@code at} if it found nothing. */
    private int named(int at) {
        var known = names.known(in, at);
        int compound = Names.compoundEnd(in, at);
        boolean longer = known == null || (compound > known.next() && known.component() != null);
        if (longer && in.isWord(at) && !(in.joins(at - 1, "-") && in.isWord(at - 2))) {
            int next = unknownComponent(at, compound);
            if (next > at) {
                return next;
            }
        }
        if (known == null
                || (known.platform() == null
                        && in.joins(at - 1, ".")
                        && in.isWord(at - 2)
                        && in.at(at).word().length() <= 3)) {
            return at;
        }
        var component = known.component();
        lastNamed = component == null ? lastNamed : component;
        int next = component == null ? at : knownComponent(component, at, known.next());
        if (next > at) {
            return next;
        }
        if (known.platform() != null && isPlatform(known.platform(), at, known.next())) {
            var system = names.systemBefore(in.at(at).word());
            if (system != null) {
                add(new Mention.Place(system), at, at + 1);
            }
            int end = afterRelease(known.next());
            if (end > known.next() && in.dots(end - 1) > 0) {
                names.owners()
                        .remember(new Version(Owners.A_PLATFORM, in.at(end - 1).word()));
            }
            return add(new Mention.Place(known.platform()), at, end);
        }
        boolean word = Words.everyday(in.at(at).word()) || in.at(at).word().length() < 2;
        return component != null && prose && (!word || known.next() > at + 1)
                ? add(new Mention.Name(component), at, known.next())
                : at;
    }

    /** A field such as {@code version="1.2.3"} in a line of output that has named its program. */
    private int versionField(int at) {
        int start = versionStart(at + 1);
        boolean field = !in.isWord(at - 1) && start > at + 1 && in.isNumber(start) && in.dots(start) == 2;
        return field && lastNamed != null
                ? add(new Version(lastNamed, in.at(start).word()), at, start + 1)
                : at;
    }

    private int knownComponent(String component, int at, int end) {
        int start = versionStart(end);
        var found = VersionForms.at(in, start, component);
        if (found == null || (in.isNumber(start) && found.next() == start + 1 && !fits(at, end, start))) {
            return at;
        }
        if (in.isWord(start) && found.next() == start + 1 && Words.BRANCH.has(found.version())) {
            boolean inPath = in.joins(end, "/");
            if (inPath ? Words.everyday(in.at(at).word()) : !prose && !in.joins(end, "@-")) {
                return at;
            }
        }
        return addVersion(new Version(component, found.version()), at, end, start, found.next());
    }

    /** The words of "move NAME from VERSION" stay visible to the cue phrases; those of "NAME version 1.2" do not. */
    private int addVersion(Version version, int at, int nameEnd, int start, int next) {
        if (!joinsByMoving(nameEnd, start)) {
            return add(version, at, next);
        }
        add(new Mention.Name(version.component()), at, nameEnd);
        out.addAll(in.list().subList(nameEnd, start));
        return add(version, start, next);
    }

    /** Whether the number at {@code start} can be the version of the known name before it. */
    private boolean fits(int at, int end, int start) {
        boolean everyday = end == at + 1
                && (Words.everyday(in.at(at).word()) || in.at(at).word().length() < 2);
        if (in.isQuantity(start)
                || (in.at(end).is(":") && in.at(end + 1).is("/"))
                || in.joins(start + 1, ":")
                || isAddress(start)) {
            return false;
        }
        if (in.dots(start) > 0) {
            return !everyday || in.dots(start) > 1 || prose || in.at(start).glued() || in.hasV(start);
        }
        long major = Owners.part(in.at(start).word(), 0);
        boolean plausible = everyday ? major >= 10 && major < 30 : major > 0 && major < 10_000;
        boolean tagged = in.joins(end, "@") || (prose && in.joins(end, ":-/"));
        boolean adjacent = start == end
                || in.at(end).is("version")
                || joinsByMoving(end, start)
                || in.at(end).isSign(":");
        return plausible && (tagged || in.hasV(start) || (prose && adjacent)) && !in.joins(start + 1, "-/,");
    }

    private int unknownComponent(int at, int end) {
        int start = versionStart(end);
        if (!in.isNumber(start)
                || in.dots(start) == 0
                || in.dots(start) > 3
                || in.isQuantity(start)
                || isAddress(start)) {
            return at;
        }
        var name = names.unknown(in, at, end);
        if (name == null
                || in.joins(at - 1, ".")
                || (in.at(end).is(":") && in.at(end + 1).isSign(":/"))) {
            return at;
        }
        var number = in.at(start).word();
        boolean declared =
                in.joins(end, "@") || (in.joins(end, "=") && in.at(end + 1).isSign("="));
        boolean listed =
                (in.joins(end, "/") && (in.at(at - 1).isSign(")") || !in.at(at).glued()) && !in.joins(start + 1, "/"))
                        || (in.joins(end, ":") && in.joins(at - 1, ":"))
                        || (in.hasV(start) && start == end)
                        || (in.dots(start) == 2
                                && !prose
                                && !in.at(at).glued()
                                && in.joins(end, "-")
                                && !in.joins(start + 1, "/"))
                        || ((in.dots(start) == 2 || names.owners().project().isEmpty()) && fillsLine(at, start));
        boolean spelledAsName = (end > at + 1
                        || (at > 0 && !in.written(at, end).equals(name))
                        || in.at(at - 1).is("+"))
                && !in.joins(end, "-");
        boolean said = prose
                && !in.at(at).glued() | in.at(at - 1).isSign("(*\"'[")
                && (in.dots(start) > 1 || spelledAsName || in.at(end).is("version"))
                && !Words.FUNCTION.has(in.at(end).word()) | joinsByMoving(end, start)
                && (spelledAsName || !in.at(end).is("("))
                && (spelledAsName || !names.owners().nearlyKnown(number));
        return declared || listed || said || names.owners().knows(name)
                ? addVersion(new Version(name, number), at, end, start, start + 1)
                : at;
    }

    private boolean fillsLine(int at, int number) {
        return (at == 0 || (at == 1 && in.at(0).is("\"")))
                && number + 3 >= in.list().size()
                && !in.isWord(number + 1)
                && !in.isWord(number + 2)
                && !in.isNumber(number + 1);
    }

    private int versionStart(int nameEnd) {
        int at = nameEnd;
        if (in.at(at).isSign("(") && in.isWord(at + 1) && in.at(at + 2).isSign(")")) {
            at += 3;
        }
        at += in.at(at).is("version") || in.at(at).is("info") ? 1 : 0;
        while (in.at(at).is(".") && (in.at(at + 1).is(".") || in.at(at - 1).is("."))) {
            at++;
        }
        for (int limit = at + LONGEST_JOIN; at < limit; ) {
            var token = in.at(at);
            if (token.mention() instanceof Mention.Setting flag
                    && VERSION_FLAGS.contains(flag.text().split(" ", -1)[0])) {
                at++;
                continue;
            }
            boolean sign = token.isSign(":=@(*|\"'")
                    || in.joins(at, "-/_")
                    || (token.isSign(")")
                            && in.at(nameEnd - 3).isSign("(")
                                    | in.at(nameEnd - 2).isSign("("));
            if (!sign
                    && !(in.isWord(at)
                            && Words.JOINS_VERSION.has(token.word())
                            && (prose
                                    || token.word().startsWith("v")
                                    || in.at(at + 1).is("version")))) {
                break;
            }
            at++;
        }
        return at;
    }

    private boolean joinsByMoving(int nameEnd, int versionStart) {
        return versionStart > nameEnd
                && (in.at(versionStart - 1).is("to") || in.at(versionStart - 1).is("from"));
    }

    private boolean isAddress(int index) {
        return in.dots(index) == 3
                && (in.joins(index + 1, ":<")
                        || in.joins(index - 1, "@:")
                        || BareVersions.isPrivateAddress(in.at(index).word()));
    }

    private boolean isPlatform(Platform platform, int at, int end) {
        boolean identifier = in.joins(end, "(")
                || (in.joins(end, ".") && in.isWord(end + 1))
                || (in.joins(at - 1, ".") && platform.kind() != Platform.Kind.ARCH);
        if (prose) {
            return !identifier;
        }
        return switch (platform.kind()) {
            case MACHINE -> false;
            case SYSTEM -> !identifier && !in.joins(at - 1, "/-") && !in.joins(end, "/:");
            case OS ->
                !identifier
                        && !(in.joins(at - 1, "/")
                                && in.joins(end, "/")
                                && in.at(at).word().chars().allMatch(Character::isLetter));
            case FABRIC -> !identifier && !in.joins(end, "/");
            case ARCH, CPU, GPU -> true;
        };
    }

    /** A platform's own release number is no version of anything. */
    private int afterRelease(int end) {
        int at = end;
        while (at < end + 3
                && (in.at(at).is("linux")
                        || in.at(at).is("gnu")
                        || in.at(at).is("version")
                        || in.at(at).is("release")
                        || in.at(at).is("server")
                        || in.at(at).isSign(":(")
                        || in.joins(at, "-/"))) {
            at++;
        }
        return in.isNumber(at) && !in.at(at - 1).isSign("(") | in.dots(at) > 0 ? at + 1 : end;
    }

    private int add(Mention mention, int from, int to) {
        var named = mention;
        if (mention instanceof Version version && in.isBound(from, to)) {
            named = new Mention.Name(version.component());
        } else if (mention instanceof Version version) {
            var full = names.owners().spelledOut(version);
            names.owners().remember(full);
            named = full;
        }
        out.add(Token.of(
                named, in.at(from).start(), in.at(to - 1).end(), in.at(from).glued()));
        return to;
    }
}
