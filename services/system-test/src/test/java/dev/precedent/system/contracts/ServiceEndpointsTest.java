package dev.precedent.system.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.system.SharedNode;
import org.junit.jupiter.api.Test;

class ServiceEndpointsTest {
    private final Api anonymous = SharedNode.admin().anonymous();

    @Test
    void theOpenApiDocumentInSchemasIsTheOneServed() {
        assertThat(Checkout.root().resolve("schemas/openapi.yaml"))
                .as("copy services/server/target/openapi/openapi.yaml to schemas/")
                .hasContent(anonymous.fetch("GET", "/q/openapi", null).text());
    }

    @Test
    void metricsShowTheLogAndNameNoProject() {
        var project = SharedNode.admin().newProject("private");
        anonymous.get(SharedNode.admin().newIssue(project, "Counted", ""));
        anonymous.get("/projects/" + project + "/unknown");

        assertThat(anonymous.fetch("GET", "/q/metrics", null).text())
                .contains(
                        "precedent_log_position",
                        "precedent_lag_events{work=\"reading\"}",
                        "http_server_requests_seconds_count")
                .doesNotContain(project);
    }
}
