package dev.precedent.cli.sync;

import static com.github.tomakehurst.wiremock.client.WireMock.get;
import static com.github.tomakehurst.wiremock.client.WireMock.notFound;
import static com.github.tomakehurst.wiremock.client.WireMock.okJson;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathEqualTo;
import static com.github.tomakehurst.wiremock.client.WireMock.urlPathMatching;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.MappingBuilder;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import dev.precedent.cli.Console;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A stand-in for a tracker, beside the console's stand-in for the server. */
abstract class SyncFixture {
    static final WireMockServer TRACKER = Console.mock();

    Console console;

    @BeforeEach
    final void reset(@TempDir Path home) {
        console = new Console(home);
        console.environment.put("TRACKER_TOKEN", "tracker-secret");
        TRACKER.resetAll();
        Console.SERVER.stubFor(get(urlPathMatching("/api/v1/projects/.*")).willReturn(notFound()));
    }

    final Console.Result sync(String kind, String name, String... more) {
        TRACKER.resetRequests();
        return console.run(Stream.concat(
                        Stream.of(
                                "sync",
                                kind,
                                name,
                                "-p",
                                "copy",
                                "--site",
                                TRACKER.baseUrl(),
                                "--token-env",
                                "TRACKER_TOKEN"),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    static void serverHasProject(String visibility, int commentCount) {
        Console.SERVER.stubFor(
                get("/api/v1/projects/copy").willReturn(okJson("{\"visibility\": \"" + visibility + "\"}")));
        Console.SERVER.stubFor(get(urlPathEqualTo("/api/v1/projects/copy/issues"))
                .willReturn(okJson("{\"items\": [{\"project\": \"copy\", \"number\": 1, \"commentCount\": "
                        + commentCount + "}]}")));
    }

    static MappingBuilder at(String path) {
        return get(urlPathEqualTo(path));
    }

    static void answers(MappingBuilder request, String json) {
        TRACKER.stubFor(request.willReturn(okJson(json)));
    }

    /** Gives these answers first, one each, and then lets other stubs answer. */
    static void answersFirst(String path, ResponseDefinitionBuilder... answers) {
        for (int at = 0; at < answers.length; at++) {
            TRACKER.stubFor(at(path).atPriority(1)
                    .inScenario(path)
                    .whenScenarioStateIs(at == 0 ? Scenario.STARTED : "" + at)
                    .willSetStateTo("" + (at + 1))
                    .willReturn(answers[at]));
        }
    }
}
