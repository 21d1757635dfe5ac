package dev.precedent.system.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.precedent.harness.Api;
import dev.precedent.harness.Checkout;
import dev.precedent.system.SharedNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class ServiceEndpointsTest {
    private final Api anonymous = SharedNode.admin().anonymous();

    @Test
    void theOpenApiDocumentInSchemasIsTheOneServed() throws IOException {
        var yaml = new YAMLMapper();
        var kept = yaml.readTree(Checkout.root().resolve("schemas/openapi.yaml").toFile());
        var served = yaml.readTree(anonymous.fetch("GET", "/q/openapi", null).text());

        // As trees, since the order of an object's keys differs from start to start.
        assertThat(kept.equals(served))
                .as("copy services/server/target/openapi/openapi.yaml to schemas/")
                .isTrue();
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
