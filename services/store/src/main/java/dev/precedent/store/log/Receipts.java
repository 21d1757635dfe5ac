package dev.precedent.store.log;

import static dev.precedent.store.sql.BulkInsert.row;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.event.Recorded;
import dev.precedent.store.sql.BulkInsert;
import dev.precedent.store.sql.Database;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The idempotency keys of one transaction. */
public final class Receipts {
    public static final Duration KEPT_FOR = Duration.ofDays(30);

    private final Sql sql;
    private final Map<String, Receipt> known = new HashMap<>();
    private final List<Receipt> added = new ArrayList<>();

    private record Receipt(String key, String requestDigest, long after, long last, String result) {}

    Receipts(Sql sql, List<String> keys) {
        this.sql = sql;
        if (!keys.isEmpty()) {
            sql.list(
                            "select key, request_digest, after_position, last_position, result from receipts where key = any(?)",
                            row -> new Receipt(
                                    row.getString(1),
                                    row.getString(2),
                                    row.getLong(3),
                                    row.getLong(4),
                                    row.getString(5)),
                            (Object) keys.toArray(String[]::new))
                    .forEach(receipt -> known.put(receipt.key, receipt));
        }
    }

    /** What an earlier request with this key did. */
    public static <R> Optional<Written<R>> find(Database database, Change.Once<R> once) {
        return database.with(sql -> new Receipts(sql, List.of(once.key())).replay(once, List.of()));
    }

    public static int expire(Database database) {
        return database.with(sql -> sql.update(
                "delete from receipts where created_at < now() - make_interval(days => ?)", (int) KEPT_FOR.toDays()));
    }

    <R> Optional<Written<R>> replay(Change.Once<R> once, List<Recorded> uncommitted) {
        var receipt = known.get(once.key());
        if (receipt == null) {
            return Optional.empty();
        }
        // An erasure empties the digest, which would confirm a guess at the erased text.
        if (!receipt.requestDigest.isEmpty() && !receipt.requestDigest.equals(once.requestDigest())) {
            throw new Refusal(Refusal.Kind.KEY_REUSED, "Idempotency-Key", "was already used for a different request");
        }
        var events = added.contains(receipt)
                ? uncommitted.stream()
                        .filter(e -> e.position() > receipt.after && e.position() <= receipt.last)
                        .toList()
                : EventRows.between(sql, receipt.after, receipt.last);
        return Optional.of(new Written<>(
                StoredJson.read(receipt.result.getBytes(StandardCharsets.UTF_8), once.resultType()), events));
    }

    <R> void add(Change.Once<R> once, long after, long last, R result) {
        var receipt = new Receipt(once.key(), once.requestDigest(), after, last, StoredJson.write(result));
        known.put(receipt.key, receipt);
        added.add(receipt);
    }

    void insert(BulkInsert insert) {
        insert.add("""
                insert into receipts (key, request_digest, after_position, last_position, result)
                select * from unnest(?::text[], ?::text[], ?::bigint[], ?::bigint[], ?::text[])""", added, r -> row(r.key, r.requestDigest, r.after, r.last, r.result));
    }
}
