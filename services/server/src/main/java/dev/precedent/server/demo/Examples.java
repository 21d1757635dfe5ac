package dev.precedent.server.demo;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Identity;
import dev.precedent.application.access.Projects;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.intake.FailureReport;
import dev.precedent.application.issue.Issues;
import dev.precedent.store.access.Grant;
import dev.precedent.store.access.Role;
import java.io.IOException;
import java.util.List;

/** Fills the demo: imported threads, then a colleague who files a known failure again and a bot that reports a new one. */
final class Examples {
    private static final int NIGHTLY_FAILURES = 3;

    private static final Issues.NewIssue FILED_AGAIN =
            new Issues.NewIssue("Large jobs die with a retry error after the upgrade", """
            Jobs on 128 nodes abort since we upgraded to UCX 1.17.0:

            ```
            [c203:7741:0:7741] ib_mlx5_log.c:179  Transport retry count exceeded on mlx5_1:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)
            ==== backtrace (tid: 7741) ====
             0  /opt/ucx/1.17.0/lib/ucx/libuct_ib.so.0(uct_ib_mlx5_completion_with_err+0x3c2) [0x7fa0c10412d2]
             1  /opt/ucx/1.17.0/lib/ucx/libuct_ib.so.0(uct_dc_mlx5_ep_handle_failure+0x91) [0x7fa0c1066a11]
             2  /opt/ucx/1.17.0/lib/ucx/libuct_ib.so.0(uct_ib_mlx5_check_completion+0x35) [0x7fa0c1042385]
             3  /opt/ucx/1.17.0/lib/libucp.so.0(ucp_worker_progress+0x3a) [0x7fa0d20a49ba]
            ```""", null);

    private static final String NIGHTLY_FAILURE = """
            {"log": "io_test: src/chunks.c:214: flush_chunk: Assertion `chunk->dirty_bytes <= chunk->size' failed.",
             "components": [{"name": "hdf5", "version": "1.14.5"}], "platforms": ["aarch64"]}""";

    private Examples() {}

    static void load(Precedent precedent, byte[] threads) throws IOException {
        var report = precedent.imports().run(by(precedent, Identity.ADMINISTRATOR), threads, false);
        if (!report.rejected().isEmpty()) {
            throw new IOException("The examples did not load: " + report.rejected());
        }
        var admin = by(precedent, Identity.ADMINISTRATOR).caller();
        admin.readable()
                .forEach(project -> precedent.projects().change(admin, project, new Projects.ProjectChange("public")));

        precedent.issues().open(by(precedent, reporter("user5")), "netlib-demo", FILED_AGAIN);
        var failure = ApiJson.MAPPER.readValue(NIGHTLY_FAILURE, FailureReport.class);
        for (int i = 0; i < NIGHTLY_FAILURES; i++) {
            precedent.failures().report(by(precedent, reporter("bot1")), "site-builds-demo", failure);
        }
    }

    private static Identity reporter(String name) {
        return new Identity(name, name, false, List.of(new Grant(Grant.ALL_PROJECTS, Role.REPORTER)));
    }

    private static Call by(Precedent precedent, Identity identity) {
        return new Call(precedent.access().as(identity));
    }
}
