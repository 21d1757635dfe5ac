package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.NodeProcess;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One node with a sign-on provider and a low rate limit, for the tests that need either. */
final class StrictNode {
    static final int RATE = 10;
    static final LocalProvider PROVIDER = new LocalProvider();

    private static final String SIGN_ON = """
            {"providers": [
              {"name": "staff", "issuer": "PROVIDER/staff", "clientId": "precedent", "clientSecret": "s3 cr:t", "rules": [
                {"when": {"groups": "users"}, "project": "*", "role": "reader"},
                {"when": {"groups": "ucx-team"}, "project": "ucx", "role": "maintainer"},
                {"when": {"realm_access.roles": "operator"}, "admin": true}]},
              {"name": "ci", "issuer": "PROVIDER/ci", "audience": "bots", "nameClaim": "repository", "rules": [
                {"when": {"repository": "example/ucx", "ref": "refs/heads/*"}, "project": "ucx", "role": "reporter"}]},
              {"name": "down", "issuer": "PROVIDER/down", "audience": "bots", "rules": []}]}""";

    private static NodeProcess node;

    private StrictNode() {}

    static synchronized NodeProcess get() {
        if (node == null) {
            var environment = new HashMap<String, String>();
            environment.put("PRECEDENT_RATE_LIMIT", Integer.toString(RATE));
            environment.put("PRECEDENT_MAX_REQUESTS", "40");
            environment.put("PRECEDENT_OIDC", settings().toString());
            node = NodeProcess.started(environment);
            Runtime.getRuntime().addShutdownHook(new Thread(node::close));
            assertThat(PROVIDER.requests()).as("contacts at start").isZero();
            List.of("ucx", "mpich")
                    .forEach(key ->
                            node.admin().post("/projects", Map.of("key", key)).ok());
        }
        return node;
    }

    private static Path settings() {
        try {
            var file = Files.createTempFile("sign-on", ".json");
            file.toFile().deleteOnExit();
            return Files.writeString(file, SIGN_ON.replace("PROVIDER", PROVIDER.url()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
