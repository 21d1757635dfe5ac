package dev.precedent.cli.markup;

/** Builds Markdown from pieces. */
public final class Markdown {
    private Markdown() {}

    /** A code block, with a fence that nothing in the code can close. */
    public static String fenced(String code, String language) {
        int longest = 2;
        int run = 0;
        for (int at = 0; at < code.length(); at++) {
            run = code.charAt(at) == '`' ? run + 1 : 0;
            longest = Math.max(longest, run);
        }
        String fence = "`".repeat(longest + 1);
        return fence + language + "\n" + code.replaceFirst("^\\h*\\n", "").stripTrailing() + "\n" + fence;
    }

    static String code(String text) {
        return text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
    }

    static String quoted(String text) {
        return "> " + text.strip().replace("\n", "\n> ");
    }

    /** Appends something that must stand on lines of its own. */
    static void appendBlock(StringBuilder out, String block) {
        if (!out.isEmpty() && out.charAt(out.length() - 1) != '\n') {
            out.append('\n');
        }
        out.append(block).append('\n');
    }

    static String tableRule(int columns) {
        return "|" + " --- |".repeat(Math.max(1, columns));
    }
}
