package dev.precedent.application.imports;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectReader;
import dev.precedent.application.Core;
import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.ApiJson;
import dev.precedent.application.input.Input;
import dev.precedent.application.input.Masking;
import dev.precedent.domain.Digests;
import dev.precedent.domain.Refusal;
import dev.precedent.store.access.Role;
import dev.precedent.store.log.Change;
import dev.precedent.store.log.Ledger;
import dev.precedent.store.log.Receipts;
import dev.precedent.store.log.Written;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Imports threads. A bad line is reported and the rest go in; importing the same again appends nothing. */
public final class Imports {
    public static final int MAX_BYTES = 64 << 20;
    private static final int BATCH_POSTS = 100;
    private static final int BATCH_BYTES = 512 << 10;
    private static final int MOST_REJECTED = 10_000;
    private static final int MOST_TOKENS = 2_000_000;

    /** A thread is merged in one transaction, for which it is in memory several times over. */
    private static final long LONGEST_LINE = Runtime.getRuntime().maxMemory() / 20;
    /** Exports carry fields that mean nothing here. */
    private static final ObjectReader LINES = ApiJson.MAPPER
            .readerFor(ThreadLine.class)
            .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .with(ApiJson.MAPPER.getFactory().copy().setStreamReadConstraints(ApiJson.constraints(MOST_TOKENS)));

    private final Core core;

    public Imports(Core core) {
        this.core = core;
    }

    public ImportReport run(Call call, byte[] lines, boolean dryRun) {
        call.caller().requireSignedIn();
        var once =
                dryRun || call.idempotencyKey() == null ? null : call.once(ImportReport.class, Digests.sha256(lines));
        if (once == null) {
            return new Run(call.caller(), dryRun).over(lines);
        }
        return Receipts.find(core.database(), once)
                .orElseGet(() -> {
                    var report = new Run(call.caller(), false).over(lines);
                    return core.ledger().write(Change.interactive(once, transaction -> report));
                })
                .result();
    }

    /** Parses the next batch while the last one commits. */
    private final class Run {
        private final Caller caller;
        private final boolean dryRun;
        private final List<ImportReport> reports = new ArrayList<>();
        private final List<ImportReport.Rejected> rejected = new ArrayList<>();
        private final List<ImportReport.Masked> masked = new ArrayList<>();
        private final List<ImportBatch.Item> batch = new ArrayList<>();
        private CompletableFuture<ImportReport> committing = CompletableFuture.completedFuture(ImportReport.NOTHING);
        private int posts;
        private long chars;

        Run(Caller caller, boolean dryRun) {
            this.caller = caller;
            this.dryRun = dryRun;
        }

        ImportReport over(byte[] lines) {
            for (int start = 0, line = 1; start < lines.length; line++) {
                int end = start;
                boolean blank = true;
                for (; end < lines.length && lines[end] != '\n'; end++) {
                    blank = blank && lines[end] >= 0 && lines[end] <= ' ';
                }
                if (rejected.size() >= MOST_REJECTED) {
                    rejected.add(new ImportReport.Rejected(
                            line,
                            "This line and all after it were left out: " + MOST_REJECTED + " were rejected already"));
                    break;
                }
                if (!blank) {
                    take(line, lines, start, end);
                    var kinds = Masking.takeKinds();
                    if (!kinds.isEmpty() && masked.size() < MOST_REJECTED) {
                        masked.add(new ImportReport.Masked(line, kinds));
                    }
                }
                if (posts >= BATCH_POSTS || chars >= BATCH_BYTES) {
                    submit();
                }
                start = end + 1;
            }
            submit();
            reports.add(Ledger.await(committing));
            return ImportReport.sum(reports, rejected).with(masked);
        }

        private void take(int line, byte[] lines, int start, int end) {
            try {
                if (end - start > LONGEST_LINE) {
                    throw new Refusal(
                            Refusal.Kind.TOO_LARGE,
                            null,
                            "One thread may be " + (LONGEST_LINE >> 20)
                                    + " MiB, a twentieth of the node's heap. PRECEDENT_JAVA_OPTS can give it more");
                }
                add(line, Input.required("thread", LINES.<@Nullable ThreadLine>readValue(lines, start, end - start)));
            } catch (Refusal refusal) {
                rejected.add(ImportReport.Rejected.of(line, refusal));
            } catch (JsonProcessingException e) {
                rejected.add(ImportReport.Rejected.of(line, ApiJson.refusal(e)));
            } catch (IOException e) {
                rejected.add(new ImportReport.Rejected(line, "The text is not UTF-8"));
            }
        }

        private void add(int line, ThreadLine parsed) {
            var project = Input.projectKey("project", parsed.project());
            caller.requireImportInto(project);
            boolean isPublic = caller.mayRead(project)
                    && caller.require(Role.READER, project).isPublic();
            if (isPublic && parsed.isConfidential()) {
                throw Refusal.conflict("The issue is confidential, and " + project + " is public");
            }
            var thread = parsed.resolve(core.vocabulary(), !isPublic);
            long confidentialComments = parsed.confidentialComments();
            if (isPublic && confidentialComments > 0) {
                rejected.add(new ImportReport.Rejected(
                        line,
                        confidentialComments + " confidential comment(s) left out, as " + project + " is public"));
            }
            batch.add(new ImportBatch.Item(
                    line, thread, !isPublic && (parsed.isConfidential() || confidentialComments > 0)));
            posts += 1 + thread.comments().size();
            chars += thread.textSize();
        }

        private void submit() {
            if (!batch.isEmpty()) {
                reports.add(Ledger.await(committing));
                committing = core.ledger()
                        .submit(new ImportBatch(caller, List.copyOf(batch), dryRun).change())
                        .thenApply(Written::result);
                batch.clear();
                posts = 0;
                chars = 0;
            }
        }
    }
}
