package dev.precedent.store.state;

import dev.precedent.domain.fact.Fact;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.issue.Rows;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One issue's rows, fetched inside the transaction that asks. */
final class StoredRows implements Rows {
    private final Sql sql;
    private final long issueId;
    // Nothing is written before the batch ends, so its changes can share what one of them fetched.
    private final Map<List<Integer>, List<Fact>> fetched = new HashMap<>();

    StoredRows(Sql sql, long issueId) {
        this.sql = sql;
        this.issueId = issueId;
    }

    @Override
    public List<Post> posts(int from, int to) {
        return sql.list(
                StoredPost.SELECT + "where issue_id = ? and number between ? and ?",
                StoredPost::read,
                issueId,
                from,
                to);
    }

    @Override
    public List<Fact> facts(int fromPost, int toPost) {
        return fetched.computeIfAbsent(
                List.of(fromPost, toPost),
                range -> sql.list(
                        "select fact from facts where issue_id = ? and post between ? and ?",
                        StoredRows::fact,
                        issueId,
                        fromPost,
                        toPost));
    }

    @Override
    public Optional<Fact> fact(long id) {
        return sql.first("select fact from facts where issue_id = ? and id = ?", StoredRows::fact, issueId, id);
    }

    private static Fact fact(ResultSet row) throws SQLException {
        return StoredJson.read(row.getBytes(1), Fact.class);
    }
}
