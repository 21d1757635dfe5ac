package dev.precedent.reader.signature;

import static dev.precedent.domain.fact.Signature.Kind.ASSERTION;
import static dev.precedent.domain.fact.Signature.Kind.CRASH;
import static dev.precedent.domain.fact.Signature.Kind.ERROR;
import static dev.precedent.domain.fact.Signature.Kind.EXCEPTION;
import static dev.precedent.domain.fact.Signature.Kind.HANG;
import static dev.precedent.domain.fact.Signature.Kind.PANIC;
import static dev.precedent.reader.signature.Weight.AFTERMATH;
import static dev.precedent.reader.signature.Weight.FATAL;
import static dev.precedent.reader.signature.Weight.LOGGED;
import static dev.precedent.reader.signature.Weight.RAISED;
import static dev.precedent.reader.signature.Weight.SIGNALLED;
import static dev.precedent.reader.signature.Weight.TEST;

import dev.precedent.domain.fact.Signature.Kind;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The ways in which programs say what went wrong; the first that fits a line wins. A pattern names the message
 * {@code m} and may name the {@code site} or {@code file} and the {@code function} it came from. Cues are separated by bars.
 */
enum MessageFormat {
    GLIBC_ASSERTION(
            ASSERTION,
            FATAL,
            "assertion ",
            "(?<![^\\s:])(?<site>[^\\s:]++):\\s*+\\d++:? (?:(?<function>.*): | *+)(?<m>Assertion [`'\"\\u2018].*)"),
    MPICH_ASSERTION(
            ASSERTION, FATAL, "assertion failed in", "Assertion failed in file (?<site>\\S++) at line \\d++:(?<m>.*)") {
        @Override
        String prefix() {
            return "Assertion failed: ";
        }
    },
    SANITIZER(
            CRASH,
            FATAL,
            "sanitizer",
            "(?:ERROR|WARNING): (?<m>\\w+Sanitizer: .+?)(?= on (?:unknown )?(?:address )?0x| \\(pid=|$)"),
    UNDEFINED_BEHAVIOUR(ERROR, RAISED, "runtime error: ", "^(?<site>[^\\s:]++):\\d++:\\d++: (?<m>runtime error: .+)"),
    VALGRIND(
            CRASH,
            RAISED,
            "invalid |uninitialised",
            "^(?<m>Invalid (?:read|write) of size \\d++|Invalid free\\(\\).*|Conditional jump or move depends on .*)$"),
    HEAP_CORRUPTION(
            CRASH,
            FATAL,
            "(): |double free|corrupted |detected ***",
            "(?:^|\\*\\*\\* |': |\\S: )(?<m>(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\\(\\): [a-z ]++|double free or corruption(?: \\([!\\w]++\\))?"
                    + "|corrupted (?:size vs\\. prev_size|double-linked list)|(?:stack smashing|buffer overflow) detected)"),
    COMPILER_BUG(PANIC, FATAL, "internal compiler error", "(?<m>internal compiler error: .+)"),
    RUST_PANIC(
            PANIC,
            FATAL,
            "panicked at|' failed at",
            "(?:thread|task) '[^']*+'(?: \\(\\d++\\))? (?:panicked|failed) at (?:'(?<m>.*?)(?:', (?<site>[^\\s:]++):\\d.*)?$|(?<file>[^\\s:]++):\\d++:\\d++:)"),
    GO_DEADLOCK(
            HANG,
            FATAL,
            "goroutines are asleep|test timed out",
            "^(?:fatal error|panic): (?<m>all goroutines are asleep.*|test timed out.*)"),
    GO_PANIC(
            PANIC,
            FATAL,
            "panic: |fatal error: |kernel panic",
            "^(?:panic: |fatal error: (?=concurrent|unexpected|runtime|sync|stack|out of)|Kernel panic - )(?<m>.+?)(?: \\[recovered.*)?$"),
    CPP_TERMINATE(
            EXCEPTION,
            FATAL,
            "terminate called|terminating ",
            "(?:terminate called after throwing an instance of '|terminating (?:with|due to) uncaught exception of type )(?<m>[^']++)"),
    WATCHDOG(
            HANG,
            RAISED,
            "watchdog caught|soft lockup|blocked for more|level deadlock|deadlock detected",
            "(?<m>Watchdog caught collective operation timeout(?:: WorkNCCL\\(SeqNum=\\d++, OpType=\\w++)?|soft lockup(?= - )|blocked for more than \\d++ seconds|Found one Java-level deadlock|(?<=: {1,2})[Dd]eadlock detected)"),
    FAILED_TEST(
            ERROR,
            TEST,
            "fail|<<< |timeout|***exception| \u203a ",
            "^(?:\\[  FAILED  ] (?=\\S+\\.)|--- FAIL: |Failed test: |FAILED (?=\\S+::)|FAIL: (?=\\S++(?: \\(\\S+\\))?$)|test (?=\\S++ \\.\\.\\. FAILED)|\\d++/\\d++ Test ++#\\d++: (?=.*\\*\\*\\*)"
                    + "|(?=\\S++ .*<<< (?:FAILURE|ERROR)!$)(?!Tests run)|(?=\\S++ > .* FAILED$)|\\u25cf (?=.* \\u203a ))(?<m>(?<=\\u25cf |Failed test: ).+|[^\\s,]++(?: > .*(?= FAILED))?)") {
        @Override
        String prefix() {
            return "Test failed: ";
        }
    },
    EXCEPTION_LINE(
            EXCEPTION,
            RAISED,
            "exception|error|throwable|interrupt|failure",
            "(?:^|(?<=[:\"'\\]-] )|(?<=Uncaught |[Ee]xception |[Ee]rror )|(?<![\\w$.(])(?=[a-z]++\\.[a-z]\\w*+\\.[\\w$.]++: ))"
                    + "(?<m>(?:(?:[a-zA-Z_]\\w*+(?:\\.|::))++[A-Z][\\w$]*+(?<=Exception|Error|Throwable|Failure)(?::.*|$|(?= at )| in thread .*)"
                    + "|[A-Za-z]\\w++(?<=\\w(?:Exception|Error))(?: \\[\\w++])?(?:: .+|:?$(?<=^\\w{1,60}:?))|^Exception: .+|^KeyboardInterrupt$))"),
    OTHER_ASSERTION(
            ASSERTION,
            FATAL,
            "assert|check failed",
            "(?:(?<![^\\s:])(?<site>[\\w./-]++)(?::\\d++)?[\\]:]? ++|^|(?<=[:\\]] ))(?<m>(?:[Aa]ssertion|ASSERTION|ASSERT|Check) (?:[Ff]ailed|FAILED|failure)(?::| at | in ).+|[Aa]ssertion [`'\"(].+ failed.*)"),
    HOTSPOT_ASSERTION(ASSERTION, FATAL, "guarantee(|assert(", "^# ++(?<m>(?:guarantee|assert)\\(.*\\) failed.*)"),
    DATA_RACE(CRASH, FATAL, "warning: data race", "^WARNING: (?<m>DATA RACE)$"),
    MPI_ERROR(
            ERROR,
            FATAL,
            "fatal error in|an error occurred in",
            "(?<m>Fatal error in \\w++:.*?|An error occurred in MPI_\\w++)(?:,? error stack:.*)?$"),
    MPI_ERROR_CLASS(ERROR, FATAL, "*** MPI_ERR_", "\\*\\*\\* (?<m>MPI_ERR_\\w++: .+)"),
    NCCL_WARNING(ERROR, RAISED, "nccl warn", "NCCL WARN (?<m>.+)"),
    UCX_ERROR(
            ERROR,
            RAISED,
            "ucx  error|ucx error|ucx  fatal|fatal: |(synd ",
            "^(?:(?:\\S++ ++)??(?<site>\\w++\\.(?:c|cc|inl|h)):\\d++ ++|(?=UCX|.*\\(synd ))(?:UCX ++(?:ERROR|FATAL) ++|(?=Fatal: |.*\\(synd ))(?<m>.+)"),
    RUNTIME_LOG(ERROR, LOGGED, "_ERROR_LOG: ", "(?<m>[A-Z]++_ERROR_LOG: .+)"),
    /** Open MPI explains a failure between two rulers of this length. */
    HELP_TEXT(ERROR, LOGGED, "-----", "^-{74}$") {
        @Override
        Optional<String> refine(String message) {
            return Optional.of(message)
                    .filter(text -> text.matches("(?!WARNING)(?=[A-Z]).*\\b(?:error|failed|unable|not|cannot)\\b.*"));
        }
    },
    CUDA_ERROR(
            ERROR,
            RAISED,
            "cuda error|hip error|cuda failure",
            "^(?<m>(?i:cuda|hip) (?:error|failure)(?: at | in | \\d| ').+)"),
    CMAKE_ERROR(ERROR, RAISED, "cmake error", "^CMake Error(?: at (?<site>[^\\s:]++):\\d++ \\(\\w++\\))?:(?<m>.*)"),
    HDF5_ERROR(ERROR, RAISED, "hdf5-diag", "HDF5-DIAG: (?<m>Error detected in HDF5)"),
    FORTRAN_ERROR(
            ERROR, FATAL, "forrtl: |fortran runtime", "(?<m>forrtl: (?:severe|error).+|Fortran runtime error: .+)"),
    KERNEL_BUG(CRASH, FATAL, "bug: |nvrm: xid", "^(?:BUG: (?=unable|kernel|KASAN)|NVRM: (?=Xid))(?<m>.+)"),
    /** Its message is the signal's usual name, however it was printed. */
    SIGNAL(
            CRASH,
            SIGNALLED,
            "sigsegv|sigabrt|sigbus|sigill|sigfpe|signal|segmentation|segfault at|bus error|core dumped|illegal instruction|floating point exc|exc_bad|access_violation|fatal python",
            "(?<m>(?i:(?:caught|received|fatal|with|on|by|got) (?:a fatal )?signal:?(?: \\(proc \\d++\\):)?|^signal:|Caught error:|Fatal Python error:|Exception Type:|stop reason =) .+"
                    + "|^(?:# ++|\\[signal )?(?:SIG[A-Z]++|EXCEPTION_ACCESS_VIOLATION)(?::| \\(0x).*|segfault at \\p{XDigit}++ ip|\\(signal: \\d++, SIG.*"
                    + "|(?:^|(?<=\\d |: ))(?:Segmentation [Ff]ault|Bus error|Illegal instruction|Floating point exception|Aborted(?= ++\\(core))(?=\\.?$|: \\d| ++\\(| {2}))") {
        @Override
        Optional<String> refine(String message) {
            return Signals.describe(message);
        }
    },
    AFTER_THE_FACT(
            ERROR,
            AFTERMATH,
            "***|exit|abort|error|fail",
            "^(?<m>g?make(?:\\[\\d++])?: \\*\\*\\* .+|(?:collect2|clang|srun|ninja): (?:error: (?:ld returned|linker command|\\S++ tasks? \\d)|build stopped).*|Abort\\(\\d++\\) on node .+|MPI_ABORT was invoked.*"
                    + "|(?:[Ee]rror: |ERROR: )?(?:BUILD FAIL|Process completed with exit code|Job failed|aborting due to|[Cc]ould not compile|test failed|Failed to execute goal.*(?:test failures|Compilation failure)|Tests run: .*(?:Failures|Errors): [1-9]|process didn't exit).*)"),
    LINKER(
            ERROR,
            RAISED,
            "undefined |multiple definition|error while loading|' not found",
            "(?<m>(?:undefined reference to|multiple definition of) [`'\\u2018].+|undefined symbol: .+|error while loading shared libraries: .+|version [`'][\\w.]++' not found)"),
    COMPILER(
            ERROR,
            RAISED,
            "error|.go:|.java:[",
            "^(?:(?<site>[^\\s:(]++)(?::\\d++(?::\\d++)?:?(?: \\d++:\\d++)?|\\([\\d,]++\\) ?:) (?:- )?(?=(?:[Ff]atal )?[Ee]rror\\b)|(?=error\\[E\\d)|(?<file>[^\\s:]++)(?:(?<=\\.java):\\[[\\d,]++]|(?<=\\.go):\\d++:\\d++:) )(?<m>.+)"),
    /** {@code pthread_create failed: Operation not permitted}, and lines that give an errno. */
    SYSTEM_CALL(
            ERROR,
            LOGGED,
            "errno|not permitted|denied|no such |no space|cannot allocate|unavailable|refused|reset by|timed out|invalid argument|too many open|already in use|not implemented|not supported|broken pipe|bad address|bad file|output error|no route",
            "^(?=.*(?:errno ?[=:]? ?\\d|[:(] ?(?:Operation not (?:permitted|supported)|Permission denied|No such (?:file|device)|No space left|Cannot allocate memory|Resource temporarily|Connection (?:refused|reset|timed)"
                    + "|[Ii]nvalid argument|Too many open|Address already|Function not impl|Broken pipe|Bad (?:address|file)|Input/output error|No route to)))(?<m>.+)"),
    ERROR_LINE(
            ERROR,
            LOGGED,
            "error|fatal|err!|critical",
            "(?:^(?:[\\w./-]++: ){0,2}(?:\\*++ )?|(?<=error: )(?=[A-Z]))(?<m>(?:(?:[A-Z][\\w-]*+(?:::\\w++)*+ ){1,2}|fatal |internal )?(?:[Ee]rror|ERROR|[Ff]atal|FATAL|CRITICAL)(?: \\w*\\d++| \\(\\w++\\)| on proc \\d++| \\*\\*)?(?::(?!:)|(?<=FATAL|ERROR) (?=\\w)).*|npm ERR! .+)"),
    FAILED_CALL(
            ERROR,
            LOGGED,
            "failed|error |unable to|could not|cannot ",
            "^(?<m>(?:[\\w./-]++: )?(?:(?:The c|C)all to \\S++|\\w*[a-z](?:_|[A-Z])\\w++(?:\\(.{0,80}\\))?) failed\\b.*|(?:[\\w./-]++: )?(?:Error (?:while \\w+ing|\\w+ing)|Failed to|Unable to|Could not) .+)"),
    /** The line that ends a Python traceback, whatever the exception is called. It has no cue. */
    TRACEBACK_END(EXCEPTION, RAISED, "", "^(?<m>(?:\\w++\\.)*+[A-Z]\\w++(?:: .+)?)$"),
    /** Anything else that a logger marked as an error. */
    LOGGED_ERROR(ERROR, LOGGED, "error|fatal|severe", "^(?:[\\w$.]++(?: \\(\\S++\\))? ?[:-] )?(?<m>[A-Za-z].+)") {
        @Override
        boolean fits(Line line) {
            return line.level() == Line.Level.ERROR;
        }
    };

    private static final Pattern PLACE_BELOW = Pattern.compile("--> ([^\\s:]++)");

    private final Kind kind;
    private final Weight weight;
    private final String cues;
    private final Pattern pattern;

    MessageFormat(Kind kind, Weight weight, String cues, String pattern) {
        this.kind = kind;
        this.weight = weight;
        this.cues = cues;
        this.pattern = Pattern.compile(pattern);
    }

    Kind kind() {
        return kind;
    }

    Weight weight() {
        return weight;
    }

    List<String> cues() {
        return cues.isEmpty() ? List.of() : List.of(cues.split("\\|", -1));
    }

    Optional<Headline> read(Line line, Lines lines) {
        var found = pattern.matcher(line.text());
        if (!fits(line) || !found.find() || (weight == LOGGED && Sentences.isProseOrCode(line))) {
            return Optional.empty();
        }
        String site = FrameNames.baseName(site(found, line, lines)) + FrameNames.of(group(found, "function"));
        var whole = Continuation.of(this, group(found, "m").strip(), line, lines);
        return refine(whole.message())
                .filter(message -> !message.isBlank())
                .map(message -> new Headline(this, prefix() + message, site, line, whole.last()));
    }

    /** Whether the message is a name, which identifies the failure however short it is. */
    boolean namesItsSubject() {
        return this == FAILED_TEST || this == LINKER;
    }

    /** The Rust compiler gives the place on the line below its message. */
    private String site(Matcher found, Line line, Lines lines) {
        String site = group(found, "site") + group(found, "file");
        return this != COMPILER || !site.isEmpty()
                ? site
                : lines.after(line)
                        .map(next -> PLACE_BELOW.matcher(next.text()))
                        .filter(Matcher::lookingAt)
                        .map(place -> place.group(1))
                        .orElse("");
    }

    boolean fits(Line line) {
        return true;
    }

    String prefix() {
        return "";
    }

    Optional<String> refine(String message) {
        return Optional.of(message);
    }

    private String group(Matcher found, String name) {
        String text = pattern.namedGroups().containsKey(name) ? found.group(name) : null;
        return text == null ? "" : text;
    }
}
