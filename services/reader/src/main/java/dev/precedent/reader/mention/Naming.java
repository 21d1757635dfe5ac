package dev.precedent.reader.mention;

import dev.precedent.domain.fact.Platform;
import dev.precedent.reader.mention.Mention.Version;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a sentence or a line of output that turns names, versions and platforms into mentions. Each step is
 * given the index of a token, and returns the index after what it found there: the same one if it found nothing.
 */
final class Naming {
    private static final int LONGEST_EXTENSION = 3;

    private final Names names;
    private final Tokens in;
    private final boolean prose;
    private final BareVersions bare;
    private final List<Token> out = new ArrayList<>();
    private @Nullable String lastNamed;
    private int lastNumber;

    /** @param subject the component that a heading or a column gives to bare versions */
    Naming(Names names, Tokens in, boolean prose, @Nullable String subject) {
        this.names = names;
        this.in = in;
        this.prose = prose;
        this.bare = new BareVersions(names, in, new Tokens(in.text(), out), subject);
    }

    List<Token> run() {
        lastNumber = in.list().size() - 1;
        while (lastNumber >= 0 && !in.isNumber(lastNumber)) {
            lastNumber--;
        }
        int at = 0;
        while (at < in.list().size()) {
            int next = in.isWord(at) || (prose && in.isNumber(at)) ? named(at) : at;
            if (next == at) {
                next = prose ? bareVersion(at) : versionField(at);
            }
            if (next == at) {
                out.add(in.at(next++));
            }
            at = next;
        }
        return out;
    }

    private int named(int at) {
        var known = names.known(in, at);
        int compound = Names.compoundEnd(in, at);
        boolean insideCompound = in.joins(at - 1, "-") && in.isWord(at - 2);
        boolean longerThanKnown = known == null || (compound > known.next() && known.component() != null);
        int next = at < lastNumber && longerThanKnown && in.isWord(at) && !insideCompound
                ? unknownComponent(at, compound)
                : at;
        if (next > at || known == null || isFileExtension(at)) {
            return next;
        }
        var component = known.component();
        if (component != null) {
            lastNamed = component;
            next = knownComponent(component, at, known.next());
        }
        if (next > at && known.platform() != null && known.platform().kind() == Platform.Kind.SYSTEM) {
            out.add(Token.of(
                    new Mention.Place(known.platform()),
                    in.at(at).start(),
                    in.at(next - 1).end(),
                    false));
        }
        if (next == at && known.platform() != null) {
            next = place(known.platform(), at, known.next());
        }
        if (next == at && component != null && prose && !in.isEverydayWord(at, known.next())) {
            next = add(new Mention.Name(component), at, known.next());
        }
        return next;
    }

    private boolean isFileExtension(int at) {
        return in.joins(at - 1, ".") && in.isWord(at - 2) && in.at(at).word().length() <= LONGEST_EXTENSION;
    }

    private int knownComponent(String component, int at, int end) {
        var pair = Pair.after(in, at, end, prose);
        var found = VersionForms.at(in, pair.version(), component);
        boolean oneToken = found != null && found.next() == pair.version() + 1;
        return found == null || (oneToken && !pair.fitsKnownName())
                ? at
                : add(new Version(component, found.version()), pair, found.next());
    }

    private int unknownComponent(int at, int end) {
        var pair = Pair.after(in, at, end, prose);
        var name = pair.hasDottedNumber() ? names.unknown(in, at, end) : null;
        return name != null && pair.fitsUnknownName(name, names.owners())
                ? add(new Version(name, in.at(pair.version()).word()), pair, pair.version() + 1)
                : at;
    }

    private int place(Platform platform, int at, int end) {
        if (!Places.isMeant(in, platform, at, end, prose)) {
            return at;
        }
        var system = names.systemBefore(in.at(at).word());
        if (system != null) {
            add(new Mention.Place(system), at, at + 1);
        }
        int next = Places.afterRelease(in, end);
        if (next > end && in.dots(next - 1) > 0) {
            names.owners()
                    .remember(new Version(Owners.A_PLATFORM, in.at(next - 1).word()));
        }
        return add(new Mention.Place(platform), at, next);
    }

    private int bareVersion(int at) {
        var found = bare.at(at);
        return found == null ? at : add(found.version(), at, found.next());
    }

    /** A field such as {@code version="1.2.3"} in a line of output that has named its program. */
    private int versionField(int at) {
        if (lastNamed == null || !in.at(at).is("version") || in.isWord(at - 1)) {
            return at;
        }
        int number = Pair.after(in, at, at + 1, prose).version();
        return number > at + 1 && in.isNumber(number) && in.dots(number) == 2
                ? add(new Version(lastNamed, in.at(number).word()), at, number + 1)
                : at;
    }

    /** The words of "move NAME from VERSION" stay visible to the cue phrases; those of "NAME version 1.2" do not. */
    private int add(Version version, Pair pair, int next) {
        if (!pair.isMove()) {
            return add(version, pair.name(), next);
        }
        add(new Mention.Name(version.component()), pair.name(), pair.nameEnd());
        out.addAll(in.list().subList(pair.nameEnd(), pair.version()));
        return add(version, pair.version(), next);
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
