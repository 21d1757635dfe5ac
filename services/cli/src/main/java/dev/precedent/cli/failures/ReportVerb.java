package dev.precedent.cli.failures;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.Http;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.client.Stack;
import dev.precedent.cli.client.Verb;
import dev.precedent.cli.formats.Input;
import dev.precedent.cli.formats.LongLog;
import dev.precedent.cli.issues.Describe;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.SafeText;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.terminal.Style;
import dev.precedent.cli.terminal.Texts;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "report",
        header = "Report a CI failure: add it to the known issue, or open a new one.",
        description =
                "A log is one failure. In JUnit XML each failed test is one, and a run without failures reports nothing.",
        footer = {
            "",
            "Examples:",
            "  precedent report -p solver build.log --url \"$CI_JOB_URL\" --on gcc@13.2,zen3",
            "  precedent report -p solver target/surefire-reports/"
        })
public final class ReportVerb extends Verb {
    private static final int RELATED_SHOWN = 3;

    @Parameters(
            paramLabel = "LOG",
            description = "Logs, JUnit XML files, or folders with JUnit XML. Default: standard input.")
    List<File> files = List.of();

    @Option(
            names = {"-p", "--project"},
            paramLabel = "KEY",
            description =
                    "The project to report to. Default: PRECEDENT_PROJECT, or the only one that the token can see.")
    @Nullable
    String project;

    @Option(names = "--url", paramLabel = "URL", description = "The job's page.")
    @Nullable
    String url;

    @Option(
            names = "--title",
            paramLabel = "TEXT",
            description = "The title, if an issue is opened. Default: taken from the failure.")
    @Nullable
    String title;

    @Option(
            names = "--on",
            split = ",",
            paramLabel = "PART",
            description = "What the job ran on: NAME@VERSION and platform names.")
    List<String> stack = List.of();

    @Option(
            names = "--max",
            paramLabel = "N",
            description = "The most failures to report, so that a broken build opens no flood of issues. Default: 20.")
    int max = 20;

    public ReportVerb(Shell shell) {
        super(shell);
    }

    @Override
    protected Exit run(Api api) throws IOException {
        if (max < 1 || (files.isEmpty() && shell.isTerminal(0))) {
            throw Failure.usage(
                    max < 1 ? "--max must be at least 1" : "name a log or a JUnit XML file, or pipe one in");
        }
        var failures = new ArrayList<JUnitReport.FailedTest>();
        for (File file : files.isEmpty() ? List.of(new File("-")) : files) {
            collect(file, failures);
        }
        String path = "/projects/" + Http.encode(project(api)) + "/failures";
        ObjectNode report = Json.object().put("failures", failures.size());
        ArrayNode items = report.putArray("items");
        for (JUnitReport.FailedTest failure : failures.subList(0, Math.min(max, failures.size()))) {
            JsonNode answer = api.post(path, request(failure));
            items.add(answer);
            if (!json) {
                explain(answer, failure.name());
            }
        }
        if (failures.size() > max) {
            shell.warn("Reported the first " + max + " of " + failures.size() + " failures; --max allows more.");
        }
        return print(
                report,
                () -> shell.out().print(failures.isEmpty() ? "No test failed, so nothing was reported.\n" : ""));
    }

    private String project(Api api) {
        Optional<String> given = Optional.ofNullable(project).or(() -> shell.variable("PRECEDENT_PROJECT"));
        if (given.isPresent()) {
            return given.get();
        }
        JsonNode projects = api.get("/projects?limit=2").path("items");
        if (projects.size() != 1) {
            throw Failure.usage("name the project to report to, with --project or PRECEDENT_PROJECT");
        }
        return Json.text(projects.path(0), "key");
    }

    private void collect(File file, List<JUnitReport.FailedTest> failures) throws IOException {
        if (!file.isDirectory()) {
            collect(file.getPath(), true, failures);
            return;
        }
        boolean found = false;
        try (Stream<Path> all = Files.walk(file.toPath())) {
            for (Path each : all.filter(path -> path.toString().endsWith(".xml") && Files.isRegularFile(path))
                    .sorted()
                    .toList()) {
                found |= collect(each.toString(), false, failures);
            }
        }
        if (!found) {
            throw Failure.usage(file + " holds no JUnit XML; name a log file itself");
        }
    }

    /** Returns whether the file was JUnit XML. Any other counts as a log if the user named it. */
    private boolean collect(String file, boolean named, List<JUnitReport.FailedTest> failures) throws IOException {
        try (InputStream bytes = Texts.open(shell, file)) {
            var input = new Input(file, "", named, bytes);
            input = input.with(file.endsWith(".gz") ? new GZIPInputStream(bytes) : bytes);
            if (JUnitReport.startsIn(Texts.decode(input.start(8192)))) {
                failures.addAll(JUnitReport.read(input));
                return true;
            }
            if (named) {
                String log = LongLog.read(input.bytes());
                if (log.isBlank()) {
                    throw Failure.usage((file.equals("-") ? "standard input" : file)
                            + " is empty; pipe standard error in too, with 2>&1");
                }
                failures.add(new JUnitReport.FailedTest("", log));
            }
            return false;
        }
    }

    private ObjectNode request(JUnitReport.FailedTest failure) {
        String log =
                failure.name().isEmpty() ? failure.log() : "Failed test: " + failure.name() + "\n\n" + failure.log();
        ObjectNode request =
                Json.object().put("log", log).put("title", title).put("url", url == null || url.isBlank() ? null : url);
        Stack.addTo(request, stack);
        return request;
    }

    private void explain(JsonNode answer, String test) {
        JsonNode issue = answer.path("issue");
        shell.say(
                Style.HEADING,
                (Json.text(answer, "outcome").equals("opened") ? "Opened " : "Known: ") + Describe.issue(issue));
        if (!test.isEmpty()) {
            shell.say(Style.QUIET, "    from " + SafeText.oneLine(test));
        }
        issue.path("flags")
                .forEach(flag -> shell.say(
                        Style.BAD,
                        "    " + Json.text(flag, "kind") + ": " + SafeText.oneLine(Json.text(flag, "explanation"))));
        Describe.workarounds(shell, issue);
        answer.path("related").valueStream().limit(RELATED_SHOWN).forEach(related -> {
            shell.say("  related: " + Describe.issue(related));
            Describe.workarounds(shell, related);
        });
    }
}
