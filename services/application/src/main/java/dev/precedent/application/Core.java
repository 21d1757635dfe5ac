package dev.precedent.application;

import dev.precedent.application.issue.IssueCache;
import dev.precedent.application.issue.IssueViews;
import dev.precedent.domain.fact.Vocabulary;
import dev.precedent.reader.ThreadReader;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.store.log.EventLog;
import dev.precedent.store.log.Ledger;
import dev.precedent.store.log.LogWatch;
import dev.precedent.store.sql.Database;
import dev.precedent.store.state.IssueStore;
import java.time.Clock;

/** What use cases are built from. None of it checks permissions: a use case asks its {@code Caller} first. */
public record Core(
        Database database,
        LogWatch watch,
        Ledger ledger,
        EventLog log,
        IssueStore store,
        IssueCache cache,
        IssueViews views,
        Vocabulary vocabulary,
        ThreadReader reader,
        Clock clock) {
    static Core on(Database database, Catalog catalog, Clock clock) {
        var watch = new LogWatch(database);
        var store = new IssueStore(database);
        var log = new EventLog(database);
        var cache = new IssueCache(store, log, watch);
        return new Core(
                database,
                watch,
                new Ledger(database, watch, clock),
                log,
                store,
                cache,
                new IssueViews(cache, catalog),
                catalog,
                new ThreadReader(catalog),
                clock);
    }
}
