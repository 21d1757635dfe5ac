package dev.precedent.system.safety;

import static org.assertj.core.api.Assertions.assertThat;

import dev.precedent.harness.Api;
import dev.precedent.harness.Reply;
import dev.precedent.system.SharedNode;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class SignOnTest {
    private static final LocalProvider PROVIDER = StrictNode.PROVIDER;
    private static final Map<String, Object> REPORT = Map.of("title", "Hang");
    private static final Map<String, Object> JOB = Map.of("repository", "example/ucx", "ref", "refs/heads/main");

    private final Api api = StrictNode.get().admin().anonymous();

    @Test
    void groupsBecomeRolesInProjects() {
        var person = staff(Map.of("preferred_username", "maint1", "groups", List.of("users", "ucx-team")));

        var opened = person.post("/projects/ucx/issues", REPORT).ok();

        assertThat(opened.get("author").asText()).isEqualTo("maint1@staff");
        var status = "/projects/ucx/issues/" + opened.get("number") + "/status";
        assertThat(person.send("PUT", status, Map.of("state", "confirmed")).status())
                .isEqualTo(200);
        assertThat(person.get("/projects/mpich").status()).isEqualTo(200);
        assertThat(person.post("/projects/mpich/issues", REPORT).status()).isEqualTo(403);
        assertThat(person.get("/tokens").status()).isEqualTo(403);
        var operator = staff(Map.of("realm_access", Map.of("roles", List.of("operator"))));
        assertThat(operator.get("/tokens").status()).isEqualTo(200);
    }

    @Test
    void aCiJobNeedsEveryClaimOfItsRule() {
        var job = api.as(PROVIDER.token("ci", "bots", JOB));

        assertThat(job.post("/projects/ucx/issues", REPORT).ok().get("author").asText())
                .isEqualTo("example/ucx@ci");
        assertThat(job.get("/projects/mpich").status()).isEqualTo(404);
        for (var stranger : List.<Map<String, Object>>of(
                Map.of("repository", "example/ucx", "ref", "refs/pull/1/merge"),
                Map.of("repository", "example/ucx-fork", "ref", "refs/heads/main"),
                Map.of("groups", List.of("ucx-team")))) {
            assertThat(api.as(PROVIDER.token("ci", "bots", stranger))
                            .get("/projects/ucx")
                            .status())
                    .isEqualTo(403);
        }
    }

    @Test
    void aTokenThatDoesNotHoldIsRefused() {
        var expired = new HashMap<>(JOB);
        expired.put("exp", Instant.now().getEpochSecond() - 600);
        var good = PROVIDER.token("ci", "bots", JOB).split("\\.", -1);

        for (var token : List.of(
                PROVIDER.token("ci", "bots", expired),
                PROVIDER.token("ci", "another-service", JOB),
                PROVIDER.token("elsewhere", "bots", JOB),
                PROVIDER.token("ci", "bots", JOB, LocalProvider.newKeys()),
                LocalProvider.part(Map.of("alg", "none")) + "." + good[1] + ".",
                LocalProvider.part(Map.of("alg", "HS256", "kid", "k1")) + "." + good[1] + "." + good[2],
                "eyJ.x")) {
            var refused = api.as(token).get("/projects/ucx");
            assertThat(refused.status()).as(refused.text()).isEqualTo(401);
        }
    }

    @Test
    void aProviderThatDoesNotAnswerIsNoReasonToDoubtTheToken() {
        assertThat(api.as(PROVIDER.token("down", "bots", JOB)).get("/projects").status())
                .isEqualTo(503);
    }

    @Test
    void withoutSettingsNoProviderIsContacted() {
        int before = PROVIDER.requests();

        var refused = SharedNode.admin().as(PROVIDER.token("ci", "bots", JOB)).get("/projects");

        assertThat(refused.status()).isEqualTo(401);
        assertThat(PROVIDER.requests()).isEqualTo(before);
    }

    @Test
    void aBrowserSignsInAtTheProviderAndComesBackToItsPageWithItsRoles() {
        assertThat(api.fetch("GET", "/sign-in", null).text())
                .contains("/sign-in/oidc/staff")
                .doesNotContain("/sign-in/oidc/ci");
        var left = api.fetch("GET", "/sign-in/oidc/staff?next=/new", null);
        var browser = api.with("Cookie", cookies(left));
        var wayBack = wayBack(left, Map.of("preferred_username", "user7", "groups", List.of("ucx-team")));

        var back = browser.fetch("GET", wayBack, null);

        assertThat(back.header("Location")).as(back.text()).isEqualTo("/new");
        var signedIn = api.with("Cookie", cookies(back));
        assertThat(signedIn.fetch("GET", "/projects/ucx/triage", null).text()).contains("user7@staff");
        assertThat(signedIn.fetch("GET", "/projects/mpich/triage", null).status())
                .isEqualTo(404);
        assertThat(browser.fetch("GET", wayBack, null).status()).isEqualTo(401);

        StrictNode.get()
                .admin()
                .post("/erasures", Map.of("name", "user7@staff"))
                .ok();
        assertThat(signedIn.fetch("GET", "/projects/ucx/triage", null).text()).doesNotContain("user7");
        assertThat(Tables.of(StrictNode.get().database()).toString()).doesNotContain("user7");
    }

    @Test
    void aSignInCountsOnlyInTheBrowserThatBeganItAndOnlyWithARole() {
        var left = api.fetch("GET", "/sign-in/oidc/staff", null);
        var browser = api.with("Cookie", cookies(left));
        var another = api.with("Cookie", cookies(api.fetch("GET", "/sign-in/oidc/staff", null)));
        Map<String, Object> member = Map.of("groups", "users");

        assertThat(api.fetch("GET", wayBack(left, member), null).status()).isEqualTo(401);
        assertThat(another.fetch("GET", wayBack(left, member), null).status()).isEqualTo(401);
        assertThat(browser.fetch("GET", wayBack(left, Map.of("groups", "users", "nonce", "old")), null)
                        .status())
                .isEqualTo(401);
        assertThat(browser.fetch("GET", wayBack(left, Map.of("groups", "guests")), null)
                        .text())
                .contains("no sign-on rule");
    }

    private static String wayBack(Reply left, Map<String, Object> claims) {
        var address = PROVIDER.signIn(left.header("Location"), claims);
        return address.getRawPath() + "?" + address.getRawQuery();
    }

    private static String cookies(Reply reply) {
        return reply.headers().allValues("Set-Cookie").stream()
                .map(cookie -> cookie.split(";", -1)[0])
                .collect(Collectors.joining("; "));
    }

    private Api staff(Map<String, Object> claims) {
        return api.as(PROVIDER.token("staff", "precedent", claims));
    }
}
