package dev.precedent.cli.importing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.BadRecord;
import dev.precedent.cli.threads.DuplicateRemarks;
import dev.precedent.cli.threads.IssueThread;
import dev.precedent.cli.threads.Sink;
import dev.precedent.cli.threads.SourceId;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Gathers records from any number of files into whole threads. Exports keep comments before or after their issue
 * and name originals that come later, so nothing is sent until everything has been read.
 */
public final class Gathering implements Sink, Closeable {
    private final Tally tally;
    private final @Nullable String project;
    private final Spool spool = new Spool();
    private final Map<SourceId, Records> issues = new LinkedHashMap<>();
    private final Map<SourceId, Records> parts = new LinkedHashMap<>();
    private final Map<List<String>, Records> claimed = new HashMap<>();
    private final Set<String> scopes = new HashSet<>();

    private record Records(String place, String project, List<Spool.Slot> slots) {}

    /** With a project, everything goes there; without one, each thread goes where its source says. */
    public Gathering(Tally tally, @Nullable String project) throws IOException {
        this.tally = tally;
        this.project = project;
    }

    @Override
    public void thread(String place, IssueThread thread) {
        String target = target(thread);
        if (target.isEmpty()) {
            throw new BadRecord("it names no project; give one with --project");
        }
        Records records = issues.get(thread.id());
        if (records == null) {
            records = new Records(place, target, new ArrayList<>(1));
            Records rival = claimed.putIfAbsent(List.of(target, thread.id().ref()), records);
            if (rival != null) {
                throw new BadRecord("another source's issue " + thread.id().ref() + " (" + rival.place()
                        + ") also goes into " + target + "; import each source with a --project of its own");
            }
            issues.put(thread.id(), records);
            scopes.add(thread.id().scope());
        } else {
            tally.skip("repeated record");
        }
        records.slots().add(spool.put(thread.json()));
    }

    @Override
    public void part(String place, IssueThread part) {
        parts.computeIfAbsent(part.id(), unused -> new Records(place, target(part), new ArrayList<>()))
                .slots()
                .add(spool.put(part.json()));
    }

    @Override
    public void skip(String kind) {
        tally.skip(kind);
    }

    @Override
    public void reject(String place, String reason) {
        tally.reject(place, reason);
    }

    public int size() {
        return issues.size();
    }

    /** Hands over each whole thread with its place, then the comments on issues that only the server may have. */
    public void drain(BiConsumer<String, ObjectNode> receiver) throws IOException {
        for (var issue : issues.entrySet()) {
            ObjectNode json = Json.object();
            for (Spool.Slot slot : issue.getValue().slots()) {
                json = Merging.versions(json, spool.get(slot));
            }
            SourceId id = issue.getKey();
            addParts(json, parts.remove(id));
            addParts(json, parts.remove(new SourceId(Json.text(json.path(IssueThread.HINTS), "alias"), id.ref())));
            receiver.accept(
                    issue.getValue().place(),
                    finish(new IssueThread(id, json), issue.getValue().project()));
        }
        for (var orphan : parts.entrySet()) {
            Records records = orphan.getValue();
            ObjectNode json = Json.object().put("ref", orphan.getKey().ref());
            addParts(json, records);
            if (!json.has("comments") && !json.has("body")) {
                continue;
            }
            if (records.project().isEmpty()
                    || claimed.containsKey(
                            List.of(records.project(), orphan.getKey().ref()))) {
                reject(
                        records.place(),
                        "these comments belong to issue " + orphan.getKey().ref()
                                + ", which is not among the files; import them together with it");
            } else {
                receiver.accept(records.place(), finish(new IssueThread(orphan.getKey(), json), records.project()));
            }
        }
    }

    private String target(IssueThread thread) {
        return project != null ? project : Json.text(thread.json(), "project");
    }

    private void addParts(ObjectNode json, @Nullable Records records) throws IOException {
        if (records != null) {
            for (Spool.Slot slot : records.slots()) {
                Merging.part(json, spool.get(slot));
            }
            Merging.orderComments(json);
        }
    }

    private ObjectNode finish(IssueThread thread, String target) {
        DuplicateRemarks.apply(thread);
        Merging.countCommentEdits(thread.json());
        ObjectNode json = thread.json().put("project", target);
        json.remove(IssueThread.HINTS);
        for (JsonNode original : json.path("duplicate_of")) {
            if (original instanceof ObjectNode link) {
                locate(link, target);
            }
        }
        for (JsonNode versions : List.of(json.path("environment").path("components"), json.path("fixed_in"))) {
            for (JsonNode version : versions) {
                if (version instanceof ObjectNode component && !component.has("name")) {
                    component.put("name", target);
                }
            }
        }
        return json;
    }

    /** An original from one of the sources being imported goes wherever that source goes. */
    private void locate(ObjectNode link, String target) {
        String scope = link.remove(IssueThread.HINTS).asText();
        String ref = Json.text(link, "ref");
        Records original = ref.isBlank() ? null : issues.get(new SourceId(scope, ref));
        if (original != null) {
            link.put("project", original.project());
        } else if ((project != null && scopes.contains(scope))
                || Json.text(link, "project").isEmpty()) {
            link.put("project", target);
        }
    }

    @Override
    public void close() throws IOException {
        spool.close();
    }
}
