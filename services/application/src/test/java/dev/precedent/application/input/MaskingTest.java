package dev.precedent.application.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The secrets are put together here, so that no scanner takes this file for a leak. */
class MaskingTest {
    private static final String BEGIN = "-----BEGIN RSA PRIVATE" + " KEY-----";
    private static final String END = "-----END RSA PRIVATE" + " KEY-----";

    static Stream<Arguments> secrets() {
        return Stream.of(
                masked("github-token", "\u001b[0m", "ghp_" + noise(36), "\n"),
                masked("github-token", "", "github_pat_" + noise(22) + "_" + noise(59), ""),
                masked("gitlab-token", "PRIVATE-TOKEN: ", "glpat-" + noise(20), "."),
                masked("precedent-token", "", "prec_" + "0f".repeat(24), ""),
                masked("aws-key", "id=", "AKIA" + "Q7".repeat(8), " "),
                masked("aws-key", "aws_secret_access_key = ", noise(40), "\n"),
                masked("aws-key", "\"SessionToken\": \"", noise(300) + "==", "\""),
                masked("azure-key", "AccountKey=", noise(86) + "==", ";"),
                masked("google-key", "?key=", "AIza" + noise(35), "&"),
                masked("slack-token", "", "xoxb-" + "12-34-" + noise(24), ""),
                masked("slack-token", "hooks.slack.com/services/", "T01/B02/" + noise(24), ""),
                masked("stripe-key", "", "sk_live_" + noise(24), ""),
                masked("api-key", "KEY=", "sk-proj-" + noise(48), ""),
                masked("api-key", "", "dckr_pat_" + noise(27), ""),
                masked("huggingface-token", "", "hf_" + noise(34), ""),
                masked("npm-token", "_authToken=", "npm_" + noise(36), ""),
                masked("pypi-token", "", "pypi-AgE" + noise(80), ""),
                masked("jwt", "", "eyJ" + noise(20) + ".eyJ" + noise(40) + "." + noise(43), ""),
                masked("authorization", "> Authorization: Basic ", noise(22) + "==", "\r\n"),
                masked("password", "postgres://app:", "s3cr%40t!", "@db:5432/app"),
                masked("private-key", "", String.join("\r\n", BEGIN, noise(64), noise(64), "Zm8=", END), "\nNext"),
                masked("private-key", "{\"key\": \"", String.join("\\n", BEGIN, noise(64), END), "\"}"),
                masked("private-key", "", String.join("\n10:01:02 | ", BEGIN, noise(64), noise(9), END), ""),
                masked("private-key", "", String.join("\n", BEGIN, noise(64), noise(64)), "\n[cut off]"));
    }

    @ParameterizedTest
    @MethodSource("secrets")
    void masksTheSecretAndNothingAroundIt(String kind, String before, String secret, String after) {
        Masking.takeKinds();
        var once = Masking.apply(before + secret + after);

        assertThat(once).isEqualTo(before + "[masked:" + kind + "]" + after);
        assertThat(Masking.takeKinds()).containsExactly(kind);
        assertThat(Masking.apply(once)).isEqualTo(once);
        assertThat(Masking.takeKinds()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The file begins with " + BEGIN + " and ends with " + END + ".",
                "task-0123456789abcdef0123456789abcdef0123456789abcdef failed",
                "hf_hub_download raised; npm_config_cache is unset; ghp_short",
                "ssh://git@example.org:22/x and http://localhost:8080/@me and https://u:$PASSWORD@example.org",
                "Authorization: Bearer YOUR_ACCESS_TOKEN_HERE",
                "commit 3f6b2e2fb235b6d308b9490f03f6294e75ae602e1 in ASIA_PACIFIC_REGION_ONE"
            })
    void leavesOrdinaryTextAlone(String text) {
        assertThat(Masking.apply(text)).isSameAs(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"eyJ", "eyJaaaaaaaaa.", "sk-", "://", "://a:b", BEGIN, "hvs.", "Authorization: Bearer "})
    @Timeout(60)
    void aPostFullOfFalseStartsIsScannedToItsEnd(String start) {
        var token = " ghp_" + noise(36);

        assertThat(Masking.apply(start.repeat((1 << 20) / start.length()) + token))
                .endsWith(" [masked:github-token]");
    }

    private static Arguments masked(String kind, String before, String secret, String after) {
        return Arguments.of(kind, before, secret, after);
    }

    private static String noise(int length) {
        return "Zq7".repeat(length).substring(0, length);
    }
}
