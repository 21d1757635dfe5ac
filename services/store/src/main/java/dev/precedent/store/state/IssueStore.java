package dev.precedent.store.state;

import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.knowledge.Issue;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.knowledge.Snapshot;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.Headroom;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Reads issue state. Each issue comes from one statement, and so from one moment. */
public final class IssueStore {
    /** Bounds the text that one query brings into memory. A larger issue comes alone. */
    private static final long CHUNK_CHARS = 4 << 20;

    private final Database database;

    /** What to load besides the head and the opening post: a range of comments, and the facts or not. */
    public record Extent(int fromPost, int toPost, boolean facts) {
        public static final Extent WITHOUT_COMMENTS = new Extent(1, 0, true);
        public static final Extent WHOLE = new Extent(1, Integer.MAX_VALUE, true);
    }

    public IssueStore(Database database) {
        this.database = database;
    }

    public Optional<Long> idOf(IssueKey key) {
        return database.with(sql -> sql.first(
                "select id from issues where project = ? and number = ?",
                row -> row.getLong(1),
                key.project(),
                key.number()));
    }

    public Optional<Long> idOf(String project, String ref) {
        return database.with(sql ->
                sql.first("select id from issues where project = ? and ref = ?", row -> row.getLong(1), project, ref));
    }

    /** Whether any standing fact has this one of the {@link Lookups}. */
    public boolean holds(String lookup) {
        return database.with(sql -> sql.first("select 1 from facts where lookup = ? limit 1", row -> true, lookup))
                .isPresent();
    }

    /** A project's issues by number. */
    public List<Long> ids(String project, int afterNumber, int limit) {
        return database.with(sql -> sql.list(
                "select id from issues where project = ? and number > ? order by number limit ?",
                row -> row.getLong(1),
                project,
                afterNumber,
                limit));
    }

    /** All issues by id. */
    public List<Long> ids(long afterId, int limit) {
        return database.with(sql -> sql.list(
                "select id from issues where id > ? order by id limit ?", row -> row.getLong(1), afterId, limit));
    }

    /** Hands over those of the issues that exist, small ones first, holding only a bounded part of them in memory. */
    public void forEach(Collection<Long> ids, Extent extent, Consumer<Issue> consumer) {
        load(ids, extent, snapshot -> consumer.accept(snapshot.issue()));
    }

    /** The same, without comments. */
    public void forEachSnapshot(Collection<Long> ids, Consumer<Snapshot> consumer) {
        load(ids, Extent.WITHOUT_COMMENTS, consumer);
    }

    private void load(Collection<Long> ids, Extent extent, Consumer<Snapshot> consumer) {
        if (ids.size() == 1) {
            load(ids, extent).forEach(consumer);
            return;
        }
        var chunk = new ArrayList<Long>();
        long chars = 0;
        for (var size : textSizes(ids).entrySet()) {
            if (chars + size.getValue() > CHUNK_CHARS) {
                load(chunk, extent).forEach(consumer);
                chunk.clear();
                chars = 0;
            }
            chunk.add(size.getKey());
            chars += size.getValue();
        }
        load(chunk, extent).forEach(consumer);
    }

    /** The first of these issues, and as many after it as fit into so many characters of text. */
    public List<Long> leading(List<Long> ids, long chars) {
        Map<Long, Long> sizes = ids.size() <= 1 ? Map.of() : textSizes(ids);
        int count = 0;
        for (long total = 0; count < ids.size() && total < chars; count++) {
            total += sizes.getOrDefault(ids.get(count), 0L);
        }
        return ids.subList(0, count);
    }

    /** Posts from a number on, deleted ones included, until the count or a few MiB of text are reached. */
    public List<Post> posts(long issueId, int from, int limit) {
        return database.withText(sql ->
                sql.list("""
                select * from (
                    select *, sum(octet_length(strings)) over (order by number) - octet_length(strings) as bytes_before
                    from (%s where issue_id = ? and number >= ? order by number limit ?) limited) sized
                where bytes_before < ? order by number""".formatted(StoredPost.SELECT), StoredPost::read, issueId, from, limit, 2 * CHUNK_CHARS));
    }

    /** For a request that is about to send so much text that was loaded earlier. */
    public void awaitRoomFor(long chars) {
        if (chars > Headroom.FREE_BYTES) {
            database.headroom().take(true);
        }
    }

    /** Smallest first. */
    private Map<Long, Long> textSizes(Collection<Long> ids) {
        return database.with(sql -> {
            var sizes = new LinkedHashMap<Long, Long>();
            sql.each(
                    "select id, text_size from issues where id = any(?) order by text_size",
                    row -> sizes.put(row.getLong(1), row.getLong(2)),
                    (Object) Sql.ids(ids));
            return sizes;
        });
    }

    private List<Snapshot> load(Collection<Long> ids, Extent extent) {
        return ids.isEmpty() ? List.of() : database.withText(sql -> load(sql, ids, extent));
    }

    private static List<Snapshot> load(Sql sql, Collection<Long> ids, Extent extent) {
        var heads = new ArrayList<Head>();
        var posts = new HashMap<Long, List<Post>>();
        var facts = new HashMap<Long, List<Fact>>();
        Sql.Visitor sort = row -> {
            long id = row.getLong("issue_id");
            switch (row.getString("part")) {
                case "head" -> heads.add(StoredJson.read(row.getBytes("post"), Head.class));
                case "fact" ->
                    facts.computeIfAbsent(id, key -> new ArrayList<>())
                            .add(StoredJson.read(row.getBytes("post"), Fact.class));
                default -> posts.computeIfAbsent(id, key -> new ArrayList<>()).add(StoredPost.read(row));
            }
        };
        sql.each(
                """
                    select parts.* from unnest(?::bigint[]) as wanted (id), lateral (
                        select 'post' as part, * from (%1$s where issue_id = wanted.id and number = 0) opening
                        union all select 'post', * from (%1$s where issue_id = wanted.id and number between ? and ?) comments
                        union all select 'head', id, null, null, head, null from issues where id = wanted.id
                        union all select 'fact', issue_id, null, null, fact, null from facts where issue_id = wanted.id and ?) parts""".formatted(StoredPost.SELECT),
                sort,
                Sql.ids(ids),
                Math.max(1, extent.fromPost),
                extent.toPost,
                extent.facts);
        return heads.stream()
                .map(head -> snapshot(
                        head, posts.getOrDefault(head.id(), List.of()), facts.getOrDefault(head.id(), List.of())))
                .toList();
    }

    private static Snapshot snapshot(Head head, List<Post> posts, List<Fact> facts) {
        var inOrder =
                posts.stream().sorted(Comparator.comparingInt(Post::number)).toList();
        return new Snapshot(new Issue(head, inOrder, Knowledge.of(facts)), facts);
    }
}
