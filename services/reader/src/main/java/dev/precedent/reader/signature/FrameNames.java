package dev.precedent.reader.signature;

import java.util.ArrayList;
import java.util.regex.Pattern;

/** Reduces a printed function to the name that every build and every tool agrees on. */
final class FrameNames {
    private static final int LONGEST = 160;
    private static final Pattern ALIAS = Pattern.compile("^\\*?(?:__GI_|IA__|P(?=MPI_))");
    private static final Pattern GENERATED = Pattern.compile(
            "(?=[:\\[.@/\\p{XDigit}])(?:::(?:h|_)\\p{XDigit}{14}.*|\\[\\p{XDigit}{8,16}]|\\[abi:\\w++]"
                    + "|\\.(?:isra|part|constprop|cold|lto_priv|llvm)\\b.*|@.*|(?<=\\$)\\d++|(?<=Accessor|\\$Proxy)\\d++"
                    + "|/(?:0x)?\\p{XDigit}++(?=\\.)|(?<=\\$\\$)\\p{XDigit}{6,}+|(?<=closure)\\.\\d++|::\\{\\{?closure[^:]*+)");
    private static final Pattern TRAIT_METHOD = Pattern.compile("^<&?(?:mut )?([\\w:]++).* as .*>(::\\w++)");
    private static final Pattern NAME = Pattern.compile("(?!0x)[A-Za-z_$~][^\\s/]*+");
    private static final Pattern MANGLED = Pattern.compile("_{0,2}Z(N)?[KL]?(St)?(?=\\d)");

    private FrameNames() {}

    /** The bare function name, or empty when the text names none. */
    static String of(String printed) {
        if (printed.startsWith("-[") || printed.startsWith("+[")) {
            return printed.substring(0, printed.indexOf(']') + 1);
        }
        String text = TRAIT_METHOD.matcher(printed).replaceFirst("$1$2").replace("(anonymous namespace)::", "");
        String name = demangle(withoutArguments(text));
        name = GENERATED.matcher(ALIAS.matcher(name).replaceFirst("")).replaceAll("");
        boolean named = NAME.matcher(name).matches() && !name.equalsIgnoreCase("unknown");
        return named ? name.substring(0, Math.min(name.length(), LONGEST)) : "";
    }

    static String baseName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** Drops the return type, template arguments, parameters and all that follows. */
    private static String withoutArguments(String text) {
        var name = new StringBuilder();
        int depth = 0;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            boolean literal = depth == 0 && i > 0 && (text.charAt(i - 1) == '.' || text.startsWith("operator", i - 8));
            if (c == '<' && !literal) {
                depth++;
            } else if (depth > 0) {
                depth -= c == '>' ? 1 : 0;
            } else if (c == '(' || c == '+') {
                break;
            } else if (c != ' ') {
                name.append(c);
            } else if (isCall(text, i + 1) && !name.toString().endsWith("operator")) {
                name.setLength(0);
            } else {
                break;
            }
        }
        return name.toString();
    }

    /** Whether a C++ function follows, which makes the word before it a return type. */
    private static boolean isCall(String text, int from) {
        int i = from;
        while (i < text.length() && (Character.isJavaIdentifierPart(text.charAt(i)) || text.charAt(i) == ':')) {
            i++;
        }
        return i > from && i < text.length() && (text.charAt(i) == '(' || text.charAt(i) == '<');
    }

    /** Reads the length-prefixed names of an Itanium symbol, so that it equals what a debugger prints. */
    private static String demangle(String symbol) {
        var start = MANGLED.matcher(symbol);
        if (!start.lookingAt()) {
            return symbol;
        }
        var parts = new ArrayList<String>();
        int at = start.end();
        do {
            int length = 0;
            while (at < symbol.length() && Character.isDigit(symbol.charAt(at)) && length < LONGEST) {
                length = 10 * length + Character.digit(symbol.charAt(at++), 10);
            }
            if (length == 0 || at + length > symbol.length()) {
                break;
            }
            parts.add(symbol.substring(at, at + length));
            at += length;
        } while (start.group(1) != null);
        parts.remove("_GLOBAL__N_1");
        return parts.isEmpty() ? symbol : (start.group(2) == null ? "" : "std::") + String.join("::", parts);
    }
}
