package dev.precedent.cli.sync;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Api;
import dev.precedent.cli.client.IssueName;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.importing.Gathering;
import dev.precedent.cli.importing.Tally;
import dev.precedent.cli.importing.Uploader;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Shell;
import dev.precedent.cli.threads.Sink;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The Precedent project that a tracker is copied into. */
final class Mirror {
    private final Shell shell;
    private final Api api;
    private final String project;
    private final Tally tally;
    private final Checkpoint checkpoint;
    private final boolean isPublic;
    private final boolean followsDeletions;

    Mirror(Shell shell, Api api, String project, Tally tally, Checkpoint checkpoint, boolean signedIn) {
        this.shell = shell;
        this.api = api;
        this.project = project;
        this.tally = tally;
        this.checkpoint = checkpoint;
        JsonNode existing = api.find("/projects/" + project);
        this.isPublic = Json.text(existing, "visibility").equals("public");
        if (!checkpoint.witness().isEmpty()
                && api.byRef(project, checkpoint.witness()).isMissingNode()) {
            checkpoint.startOver();
        }
        // A comment that this run may not see has not been deleted.
        this.followsDeletions = !checkpoint.seesLess(signedIn) && !existing.isMissingNode();
    }

    boolean isPublic() {
        return isPublic;
    }

    /** Returns false if everything was rejected, which points at a fault that a later round should not skip. */
    boolean store(Tracker tracker, List<Tracker.Listed> issues) throws IOException {
        long storedBefore = tally.issues();
        int rejectedBefore = tally.rejections();
        var refs = new ArrayList<String>();
        try (var gathering = new Gathering(tally, project)) {
            for (Tracker.Listed issue : issues) {
                gathering.attempt(issue.id(), () -> read(tracker, issue, gathering));
            }
            var uploader = new Uploader(api, tally, count -> {});
            gathering.drain((place, thread) -> {
                if (prepare(thread)) {
                    refs.add(Json.text(thread, "ref"));
                    uploader.add(place, thread);
                }
            });
            uploader.flush();
        }
        boolean clean = tally.rejections() == rejectedBefore;
        if (clean && !refs.isEmpty()) {
            checkpoint.setWitness(refs.getLast());
        }
        return clean || tally.issues() > storedBefore;
    }

    private void read(Tracker tracker, Tracker.Listed issue, Sink sink) {
        try {
            tracker.read(issue, sink);
        } catch (Failure failure) {
            if (failure.exit() != Exit.NOT_FOUND) {
                throw failure;
            }
            tally.skip("deleted issue");
        }
    }

    /** Takes out what a public project must not get, and marks the comments that are gone. False if nothing is left. */
    private boolean prepare(ObjectNode thread) {
        String ref = Json.text(thread, "ref");
        if (isPublic && thread.has("confidential")) {
            tally.skip("confidential issue");
            JsonNode earlier = api.byRef(project, ref);
            if (!earlier.isMissingNode()) {
                shell.warn(IssueName.of(earlier)
                        + " has become confidential in its tracker. The copy from before is still public.");
            }
            return false;
        }
        ArrayNode comments = thread.withArrayProperty("comments");
        if (isPublic) {
            comments.valueStream()
                    .filter(comment -> comment.has("confidential"))
                    .forEach(comment -> tally.skip("private comment"));
            comments.removeIf(comment -> comment.has("confidential"));
        }
        JsonNode earlier = followsDeletions ? api.byRef(project, ref) : MissingNode.getInstance();
        if (earlier.path("commentCount").asInt() > 0) {
            Set<String> present = Set.copyOf(Json.names(comments, "ref"));
            for (JsonNode comment : api.all(IssueName.of(earlier).path() + "/comments")) {
                String commentRef = Json.text(comment, "ref");
                if (commentRef.matches("\\d+") && !present.contains(commentRef)) {
                    comments.addObject().put("ref", commentRef).put("deleted", true);
                }
            }
        }
        return true;
    }
}
