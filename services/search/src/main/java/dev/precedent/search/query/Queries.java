package dev.precedent.search.query;

import java.util.List;
import org.apache.lucene.search.BooleanClause;
import org.apache.lucene.search.BooleanClause.Occur;
import org.apache.lucene.search.BooleanQuery;
import org.apache.lucene.search.BoostQuery;
import org.apache.lucene.search.ConstantScoreQuery;
import org.apache.lucene.search.MatchAllDocsQuery;
import org.apache.lucene.search.Query;

/** Ways to combine Lucene queries. */
final class Queries {
    private Queries() {}

    static Query anyOf(List<Query> alternatives) {
        if (alternatives.size() == 1) {
            return alternatives.getFirst();
        }
        var any = new BooleanQuery.Builder();
        alternatives.forEach(alternative -> any.add(alternative, Occur.SHOULD));
        return any.build();
    }

    static Query allOf(List<BooleanClause> clauses) {
        if (clauses.size() == 1 && clauses.getFirst().isRequired()) {
            return clauses.getFirst().query();
        }
        var all = new BooleanQuery.Builder().add(clauses);
        if (clauses.stream().allMatch(BooleanClause::isProhibited)) {
            all.add(MatchAllDocsQuery.INSTANCE, Occur.FILTER);
        }
        return all.build();
    }

    static Query not(Query query) {
        return allOf(List.of(new BooleanClause(query, Occur.MUST_NOT)));
    }

    static Query unscored(Query query) {
        return new BoostQuery(new ConstantScoreQuery(query), 0);
    }
}
