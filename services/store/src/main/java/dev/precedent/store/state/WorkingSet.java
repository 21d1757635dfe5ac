package dev.precedent.store.state;

import dev.precedent.domain.Refusal;
import dev.precedent.domain.fact.Reference;
import dev.precedent.domain.issue.Head;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.IssueState;
import dev.precedent.store.sql.BulkInsert;
import dev.precedent.store.sql.Sql;
import dev.precedent.store.sql.StoredJson;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The issues that one transaction has loaded, opened or changed. Every look-up sees what is not written yet. */
public final class WorkingSet {
    private static final int NEXT = 0;

    private final Sql sql;
    private final Map<IssueKey, IssueState> byKey = new HashMap<>();
    private final Set<IssueKey> absent = new HashSet<>();
    private final Map<String, Integer> highestNumbers = new HashMap<>();
    private final Set<IssueState> opened = new LinkedHashSet<>();
    private final Set<IssueState> changed = new LinkedHashSet<>();

    public WorkingSet(Sql sql) {
        this.sql = sql;
    }

    /** Among the issues that a change will ask for, this stands for one that it will open in a project. */
    public static IssueKey nextIn(String project) {
        return new IssueKey(project, NEXT);
    }

    /** Loads in one query what would otherwise take one each. */
    public void load(Collection<IssueKey> keys) {
        var projects = keys.stream()
                .filter(key -> key.number() == NEXT && !highestNumbers.containsKey(key.project()))
                .map(IssueKey::project)
                .distinct()
                .toArray(String[]::new);
        if (projects.length > 0) {
            sql.each(
                    "select key, (select coalesce(max(number), 0) from issues where project = key) from unnest(?::text[]) as key",
                    row -> highestNumbers.put(row.getString(1), row.getInt(2)),
                    (Object) projects);
        }
        var missing = keys.stream()
                .filter(key -> key.number() != NEXT && !byKey.containsKey(key) && !absent.contains(key))
                .distinct()
                .toList();
        if (!missing.isEmpty()) {
            sql.each(
                    "select head from unnest(?::text[], ?::integer[]) as wanted (project, number) join issues using (project, number)",
                    this::adopt,
                    missing.stream().map(IssueKey::project).toArray(String[]::new),
                    missing.stream().mapToInt(IssueKey::number).toArray());
            missing.stream().filter(key -> !byKey.containsKey(key)).forEach(absent::add);
        }
    }

    public Optional<IssueState> find(IssueKey key) {
        load(List.of(key));
        return Optional.ofNullable(byKey.get(key));
    }

    public IssueState get(IssueKey key) {
        return find(key).orElseThrow(() -> Refusal.notFound(key.label()));
    }

    /** The imported issues among these, by {@link Lookups#original}. */
    public Map<String, IssueState> byRef(List<Reference> wanted) {
        sql.each(
                "select head from unnest(?::text[], ?::text[]) as wanted (project, ref) join issues using (project, ref)",
                this::adopt,
                wanted.stream().map(Reference::project).toArray(String[]::new),
                wanted.stream().map(Reference::ref).toArray(String[]::new));
        var found = new HashMap<String, IssueState>();
        for (var issue : byKey.values()) {
            var ref = issue.head().ref();
            if (ref != null) {
                found.put(Lookups.original(issue.head().key().project(), ref), issue);
            }
        }
        return found;
    }

    /** For each of these {@link Lookups} that any standing fact has, its issues, oldest first. */
    public Map<String, List<IssueState>> lookUp(Set<String> lookups) {
        var found = new HashMap<String, NavigableMap<Long, IssueState>>();
        BiConsumer<String, IssueState> add = (lookup, issue) -> found.computeIfAbsent(lookup, key -> new TreeMap<>())
                .put(issue.head().id(), issue);
        sql.each(
                "select i.head, f.lookup, f.id from facts f join issues i on i.id = f.issue_id where f.lookup = any(?)",
                row -> {
                    var issue = adopt(row);
                    long fact = row.getLong(3);
                    if (issue.changedFacts().stream().noneMatch(newer -> newer.id() == fact)) {
                        add.accept(row.getString(2), issue);
                    }
                },
                (Object) lookups.toArray(String[]::new));
        for (var issue : byKey.values()) {
            for (var fact : issue.changedFacts()) {
                var lookup = Lookups.of(issue.head().key().project(), fact);
                if (lookup != null && lookups.contains(lookup)) {
                    add.accept(lookup, issue);
                }
            }
        }
        return found.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, e -> List.copyOf(e.getValue().values())));
    }

    public IssueKey freeKey(String project, @Nullable Integer wanted) {
        load(List.of(nextIn(project)));
        int highest = Objects.requireNonNull(highestNumbers.get(project));
        boolean free = wanted != null
                && (wanted > highest || find(new IssueKey(project, wanted)).isEmpty());
        return new IssueKey(project, wanted != null && free ? wanted : highest + 1);
    }

    public void add(IssueState issue) {
        var key = issue.head().key();
        byKey.put(key, issue);
        highestNumbers.merge(key.project(), key.number(), Math::max);
        opened.add(issue);
    }

    public void changed(IssueState issue) {
        if (!opened.contains(issue)) {
            changed.add(issue);
        }
    }

    public void write(BulkInsert insert) {
        StateRows.write(insert, opened, changed);
    }

    private IssueState adopt(ResultSet row) throws SQLException {
        var head = StoredJson.read(row.getBytes(1), Head.class);
        return byKey.computeIfAbsent(head.key(), key -> new IssueState(head, new StoredRows(sql, head.id())));
    }
}
