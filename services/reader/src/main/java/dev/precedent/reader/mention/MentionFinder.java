package dev.precedent.reader.mention;

import dev.precedent.reader.catalog.Catalog;
import dev.precedent.reader.catalog.DataFile;
import dev.precedent.reader.mention.Mention.Version;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what the posts of one thread name. It learns as it goes, so it must be given them in order. */
public final class MentionFinder {
    public static final DataFile FILE = ToolOutputs.FILE;

    private final Names names;
    private @Nullable String lastPrinted;

    public MentionFinder(Catalog catalog, String project) {
        names = new Names(catalog, new Owners(catalog.component(project)));
    }

    public String project() {
        return names.owners().project();
    }

    /** Tokens of something a person typed, with its settings and references but not yet its names. */
    public static List<Token> typed(String text, int start, int end) {
        return Lexer.tokens(text, start, end, true);
    }

    /** A command or a line of configuration, as one setting where it is one. */
    public List<Token> inCode(String text, int start, int end) {
        var whole = Settings.ofCode(text, start, end);
        return whole == null
                ? new Naming(names, withToolOutput(new Tokens(text, typed(text, start, end))), false, null).run()
                : List.of(whole);
    }

    /** What is printed from here on answers this command. */
    public void noteCommand(String text, int start, int end) {
        lastPrinted = null;
        noteSubject(new Tokens(text, Lexer.tokens(text, start, end, false)));
    }

    /** Finds a sentence's mentions. Bare versions belong to {@code subject}, if a heading or a column gives one. */
    public List<Token> inSentence(String text, List<Token> tokens, @Nullable String subject) {
        return new Naming(names, withToolOutput(new Tokens(text, tokens)), true, subject).run();
    }

    public List<Token> inOutput(String text, int start, int end) {
        var line = new Tokens(text, Lexer.tokens(text, start, end, false));
        var owner = line.isNumber(0) && VersionForms.isKernelRelease(line, 0)
                ? "linux"
                : line.list().size() == 1 ? lastPrinted : null;
        var alone = owner != null && line.isNumber(0) && line.dots(0) > 1 ? VersionForms.at(line, 0, owner) : null;
        if (owner != null && alone != null) {
            var version = new Version(owner, alone.version());
            names.owners().remember(version);
            var tokens = new ArrayList<>(
                    line.list().subList(alone.next() - 1, line.list().size()));
            tokens.set(0, Token.of(version, start, tokens.getFirst().end(), false));
            return new Naming(names, new Tokens(text, tokens), false, null).run();
        }
        return new Naming(names, withToolOutput(line), false, null).run();
    }

    private Tokens withToolOutput(Tokens line) {
        var matches = ToolOutputs.in(line);
        var tokens = matches.isEmpty() ? line.list() : new ArrayList<>(line.list());
        for (var match : matches) {
            var mention = mention(match);
            var found = match.found();
            int from = mention instanceof Version ? found.start("version") : found.start();
            int to = mention instanceof Version ? found.end("version") : found.end();
            tokens.removeIf(token -> token.end() > from && token.start() < to);
            if (mention != null) {
                tokens.add(Token.of(mention, from, to, false));
                tokens.sort(Comparator.comparingInt(Token::start));
            }
            if (mention instanceof Version version) {
                names.owners().remember(version);
            }
        }
        noteSubject(line);
        return new Tokens(line.text(), tokens);
    }

    private @Nullable Mention mention(ToolOutputs.Match match) {
        var found = match.found();
        if (match.meaning().equals("*ignore")) {
            return null;
        }
        if (!found.pattern().namedGroups().containsKey("version")) {
            return new Mention.Place(names.catalog().platform(match.meaning()));
        }
        var component = switch (match.meaning()) {
            case "*named" -> wholeOf(names.catalog().component(found.group("name")));
            case "*subject" ->
                lastPrinted == null
                                && found.group().regionMatches(true, 0, "version", 0, "version".length())
                                && !project().isEmpty()
                        ? project()
                        : lastPrinted;
            default -> match.meaning();
        };
        return component == null ? null : new Version(component, found.group("version"));
    }

    /** The jar acme-core has the version of the project acme. */
    private String wholeOf(String part) {
        return part.equals(project() + "-core") || part.equals(project() + "-common") ? project() : part;
    }

    /** A short line that names a component, such as "containerd:" or "Name: numpy", heads the lines below it. */
    private void noteSubject(Tokens line) {
        int size = line.list().size();
        for (int at = 0; size <= 8 && at < size; at++) {
            var name = line.isWord(at) ? names.known(line, at) : null;
            if (name != null && name.component() != null) {
                lastPrinted = name.component();
                return;
            }
        }
    }
}
