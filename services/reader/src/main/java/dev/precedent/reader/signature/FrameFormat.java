package dev.precedent.reader.signature;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways in which tools print a stack frame. A pattern names the function {@code f} and the frame number {@code n}. */
enum FrameFormat {
    /** {@code at org.example.Store.put(Store.java:41)}; mail wraps the "at" onto a line of its own. */
    JAVA(
            "(?:at\\s++)?(?:[\\w.@-]*+/){0,2}(?<f>[\\w$]++\\.[\\w$.<>/-]++) ?\\((?:[\\w$ -]++\\.(?:java|scala|kt|groovy|clj)\\b|Native Method|Unknown Source|SourceFile|<generated>)",
            ".java",
            ".scala",
            ".kt:",
            ".groovy",
            ".clj",
            "(Native M",
            "(Unknown S",
            "(SourceFile",
            "(<generated"),
    /** {@code V  [libjvm.so+0x5c1]  G1ParScan::trim()+0x31} in a JVM's fatal error log. */
    HOTSPOT(
            "(?:# )?(?:[CV] ++\\[[^\\]]+\\+0x\\p{XDigit}++] *+|j  |J \\d++%? ++(?:[cC][12] )?)(?<f>.*)",
            "+0x", ")V+", "bytes) @"),
    PYTHON("File \"(?<file>[^\"]*+)\", line \\d++(?:(?<comma>,)? in (?<f>\\S++))?", "File \"") {
        @Override
        Frame frame(Matcher found, Line line, Lines lines) {
            String function = found.group("f");
            String module = FrameNames.baseName(found.group("file")).replace(".py", "");
            // The fault handler prints the innermost frame first, and is told apart by its missing comma.
            boolean traceback = function == null || found.group("comma") != null;
            return new Frame(function == null ? "" : module + "." + function, Frame.UNNUMBERED, traceback);
        }
    },
    /** {@code tests/test_io.py:12: in test_write}. */
    PYTEST("(?<file>\\S+)\\.py:\\d++: in (?<f>\\S++)$", ".py:") {
        @Override
        Frame frame(Matcher found, Line line, Lines lines) {
            return new Frame(FrameNames.baseName(found.group("file")) + "." + found.group("f"), Frame.UNNUMBERED, true);
        }
    },
    /** Go prints the function on one line and its file on the next. */
    GO("\\S+\\.go:\\d++(?: \\+0x\\p{XDigit}++.*)?$", ".go:") {
        @Override
        Frame frame(Matcher found, Line line, Lines lines) {
            String call = lines.before(line).map(Line::text).orElse("");
            boolean called = call.endsWith(")") && call.indexOf('(') > 0;
            return new Frame(
                    called ? FrameNames.baseName(call.substring(0, call.lastIndexOf('('))) : "",
                    Frame.UNNUMBERED,
                    false);
        }
    },
    /** {@code #003: H5Dio.c line 312 in H5Dwrite(): can't write data}. */
    HDF5("#(?<n>\\d{3}): \\S++ line \\d++ in (?<f>\\w++)\\(\\)", "(): ") {
        @Override
        boolean outermostFirst() {
            return true;
        }
    },
    PETSC("PETSC ERROR: #(?<n>\\d{1,3}) (?<f>\\w++)\\(\\)", "ERROR: #"),
    /** {@code MPID_Init(461)......: channel initialization failed}. */
    MPICH("(?<f>[A-Za-z]\\w*_\\w++)\\(\\d++\\)\\.*+ *+:", ")..", "): ") {
        @Override
        boolean outermostFirst() {
            return true;
        }
    },
    /** LLDB's {@code frame #1: 0x10 app`run(int) at a.c:3}, and PyTorch's C++ frames. */
    LLDB("frame #(?<n>\\d{1,4}): (?:0x\\p{XDigit}++ )?(?:[^ `]++`)?(?<f>.*)", "frame #"),
    /** GDB, the sanitizers, gfortran and Android. */
    GDB(
            "#(?<n>\\d{1,4})\\s++(?:pc \\p{XDigit}++ ++\\S++(?: \\((?!BuildId))?|0x\\p{XDigit}++(?:\\s++in\\b)?\\s*+"
                    + "|(?=<signal|\\S++ \\(|\\S++\\(|.*\\) (?:at|from) |\\S++ \\S+:\\d+))(?<f>.*)",
            " 0x",
            "\t0x",
            " ()",
            "=0x",
            ") at ",
            ") from ",
            " pc ",
            "<signal",
            "#0 ",
            "#1 ",
            "#2 ",
            "#3 ",
            "#4 ",
            "#5 "),
    /** {@code libmpi.so(MPI_Send+0x1b)[0x7f..]}, with Open MPI's or UCX's frame number before it. */
    GLIBC(
            "(?:\\[ ?(?<n>\\d{1,3})] |(?<m>\\d{1,3}):? ++)?[^\\s(\\[]++ ?(?:\\((?<f>[^\\s+)]*+)(?:\\+0x\\p{XDigit}++|\\+\\d++)?\\) ?)?\\[0x\\p{XDigit}++]",
            "[0x"),
    /** UCX with debug symbols: {@code 3 0x0000000000028a8c uct_poll()  /src/poll.c:238}. */
    UCX("(?<n>\\d{1,3}) 0x\\p{XDigit}++ (?<f>.*)", " 0x0"),
    /** macOS crash reports: {@code 2  libfoo.dylib  0x0001a3 render + 52}. */
    APPLE("(?:\\[ ?\\d++] )?(?<n>\\d{1,3})\\s++\\S++(?: \\w++)?\\s++0x\\p{XDigit}++ (?<f>.*)", " 0x", "\t0x"),
    RUST(
            "(?<n>\\d{1,3}):\\s++(?:0x\\p{XDigit}++ - |(?=[\\w<]\\S*::|<.* as |rust_))(?<f>.*)",
            " 0x",
            "  0: ",
            "  1",
            "  2",
            "  3",
            "  4",
            "  5",
            "  6",
            "  7",
            "  8",
            "  9"),
    VALGRIND("(?:at|by) 0x\\p{XDigit}++: (?<f>.*)", "at 0x", "by 0x"),
    /** Intel Fortran's table: image, address, routine, line and source. */
    FORTRAN("\\S++\\s++[0-9A-F]{16}\\s++(?<f>\\S++)\\s++(?:\\d++|Unknown)\\s", " 0000"),
    KERNEL("(?:\\[<\\p{XDigit}++>] |RIP: \\d++:)?(?<f>[\\w.]++)\\+0x\\p{XDigit}++/0x", "/0x"),
    /** {@code at Socket.onData (/app/net.js:10:5)}. */
    NODE(
            "at (?:async |new )?(?:(?<f>[^\\s(]++)(?: \\[as \\S+])? \\()?[^\\s()]+:\\d++(?::\\d++)?\\)?(?: \\{)?$",
            ".js:",
            ".ts:",
            ".mjs:",
            ".cjs:",
            ".jsx:",
            ".tsx:",
            "node:"),
    DOTNET("at (?<f>[\\w.`<>+|\\[\\],]++) ?\\([^)]*+\\)(?: in .*| \\[0x.*)?$", ":line ", "at System.", "at Microsoft."),
    RUBY("from \\S+:\\d++:in [`'](?<f>[^']++)'", ".rb:");

    private final Pattern pattern;
    private final String cues;

    FrameFormat(String pattern, String... cues) {
        this.pattern = Pattern.compile(pattern);
        this.cues = String.join("\n", cues);
    }

    List<String> cues() {
        return cues.lines().toList();
    }

    Optional<Frame> read(Line line, Lines lines) {
        var found = pattern.matcher(line.text());
        return found.lookingAt() ? Optional.of(frame(found, line, lines)) : Optional.empty();
    }

    Frame frame(Matcher found, Line line, Lines lines) {
        String function = found.group("f");
        if (function != null && function.isEmpty() && line.text().endsWith(" in")) {
            function = lines.after(line).map(Line::text).orElse("");
        }
        return new Frame(function == null ? "" : FrameNames.of(function), number(found), outermostFirst());
    }

    boolean outermostFirst() {
        return false;
    }

    private int number(Matcher found) {
        for (String group : List.of("n", "m")) {
            if (pattern.namedGroups().containsKey(group) && found.group(group) != null) {
                return Integer.parseInt(found.group(group));
            }
        }
        return Frame.UNNUMBERED;
    }
}
