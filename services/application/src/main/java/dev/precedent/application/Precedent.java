package dev.precedent.application;

import dev.precedent.application.access.Access;
import dev.precedent.application.access.Caller;
import dev.precedent.application.access.Projects;
import dev.precedent.application.access.Sessions;
import dev.precedent.application.access.Tokens;
import dev.precedent.application.background.Backlog;
import dev.precedent.application.background.ServiceStatus;
import dev.precedent.application.background.SpareTime;
import dev.precedent.application.background.Worker;
import dev.precedent.application.check.Checks;
import dev.precedent.application.erasure.Erasures;
import dev.precedent.application.feed.Feed;
import dev.precedent.application.feed.Publications;
import dev.precedent.application.feed.Subscriptions;
import dev.precedent.application.imports.Imports;
import dev.precedent.application.intake.Failures;
import dev.precedent.application.issue.Comments;
import dev.precedent.application.issue.Drafts;
import dev.precedent.application.issue.Facts;
import dev.precedent.application.issue.Issues;
import dev.precedent.application.issue.Links;
import dev.precedent.application.issue.Renderings;
import dev.precedent.application.issue.Threads;
import dev.precedent.application.match.Calibration;
import dev.precedent.application.match.Embeddings;
import dev.precedent.application.match.Finder;
import dev.precedent.application.match.Matches;
import dev.precedent.application.match.Suggestions;
import dev.precedent.application.reading.Readings;
import dev.precedent.application.search.Indexer;
import dev.precedent.application.search.Inquiries;
import dev.precedent.application.search.Searches;
import dev.precedent.application.search.Triage;
import dev.precedent.reader.catalog.Catalog;
import dev.precedent.search.embedding.Embedder;
import dev.precedent.store.log.Receipts;
import dev.precedent.store.sql.Database;
import java.lang.System.Logger.Level;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** One node's use cases and background work, wired together. Every interface goes through these. */
public final class Precedent implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(Precedent.class.getName());

    private final Deque<AutoCloseable> running = new ArrayDeque<>();
    private final List<Backlog> backlogs = new CopyOnWriteArrayList<>();
    private final Core core;
    private final Access access;
    private final Sessions sessions;
    private final Projects projects;
    private final Tokens tokens;
    private final Issues issues;
    private final Renderings renderings;
    private final Comments comments;
    private final Threads threads;
    private final Drafts drafts;
    private final Facts facts;
    private final Links links;
    private final Feed feed;
    private final Imports imports;
    private final Indexer indexer;
    private final Searches searches;
    private final Subscriptions subscriptions;
    private final Publications publications;
    private final Inquiries inquiries;
    private final Triage triage;
    private final Checks checks;
    private final Failures failures;
    private final Matches matches;

    /** {@code folder} is this node's own, for what it derives from the log. */
    public record Settings(Path folder, Catalog catalog, Access.Policy access, Clock clock, Embedder embedder) {}

    public Precedent(Database database, Settings settings) {
        core = Core.on(database, settings.catalog, settings.clock);
        running.push(core.ledger());
        access = new Access(database, core.watch(), settings.clock, settings.access);
        sessions = new Sessions(database, access, settings.clock, settings.access.adminToken());
        projects = new Projects(core.ledger());
        tokens = new Tokens(database, core.ledger(), settings.clock);
        issues = new Issues(core);
        comments = new Comments(core);
        threads = new Threads(core);
        drafts = new Drafts(core);
        facts = new Facts(core);
        links = new Links(core.ledger());
        feed = new Feed(core);
        imports = new Imports(core);
        follow(Readings.start(core));
        indexer = follow(new Indexer(core, settings.folder.resolve("index"), settings.catalog.digest()));
        renderings = new Renderings(core, indexer);
        checks = new Checks(core, indexer);
        searches = new Searches(indexer, core.vocabulary());
        inquiries = new Inquiries(core);
        triage = new Triage(core, indexer);
        var spareTime = new SpareTime();
        var embeddings = follow(new Embeddings(core, settings.embedder, spareTime));
        var finder = new Finder(indexer, embeddings);
        matches = new Matches(core, finder, embeddings);
        running.push(matches);
        failures = new Failures(core, issues, matches);
        follow(new Suggestions(core, finder, embeddings, spareTime, () -> searchLag() == 0).start());
        follow(new Calibration(core, finder, embeddings, spareTime, this::searchLag));
        running.push(spareTime);
        subscriptions = new Subscriptions(core, feed, indexer);
        publications = new Publications(core, access, feed);
        running.push(Worker.every(Duration.ofHours(1), "receipts", () -> Receipts.expire(database)));
    }

    /** Reports this work in the status, and stops it with the node. */
    public <T extends Backlog & AutoCloseable> T follow(T work) {
        backlogs.add(work);
        running.push(work);
        return work;
    }

    /** For an adapter's own background work. */
    public void stopWithNode(AutoCloseable work) {
        running.push(work);
    }

    public ServiceStatus status(Caller caller) {
        caller.requireSignedIn();
        return ServiceStatus.of(core.watch(), backlogs);
    }

    private long searchLag() {
        return backlogs.stream()
                .filter(Backlog::holdsUpSearch)
                .mapToLong(Backlog::lag)
                .max()
                .orElse(0);
    }

    public List<Backlog> backlogs() {
        return backlogs;
    }

    public Core core() {
        return core;
    }

    public Access access() {
        return access;
    }

    public Sessions sessions() {
        return sessions;
    }

    public Projects projects() {
        return projects;
    }

    public Tokens tokens() {
        return tokens;
    }

    public Issues issues() {
        return issues;
    }

    public Renderings renderings() {
        return renderings;
    }

    public Comments comments() {
        return comments;
    }

    public Threads threads() {
        return threads;
    }

    public Drafts drafts() {
        return drafts;
    }

    public Facts facts() {
        return facts;
    }

    public Links links() {
        return links;
    }

    public Feed feed() {
        return feed;
    }

    public Erasures erasures() {
        return new Erasures(core);
    }

    public Subscriptions subscriptions() {
        return subscriptions;
    }

    public Publications publications() {
        return publications;
    }

    public Imports imports() {
        return imports;
    }

    public Indexer indexer() {
        return indexer;
    }

    public Checks checks() {
        return checks;
    }

    public Failures failures() {
        return failures;
    }

    public Matches matches() {
        return matches;
    }

    public Inquiries inquiries() {
        return inquiries;
    }

    public Triage triage() {
        return triage;
    }

    public Searches searches() {
        return searches;
    }

    /** In the reverse order of starting, so the ledger goes last. */
    @Override
    public void close() {
        while (!running.isEmpty()) {
            try {
                running.pop().close();
            } catch (Exception e) {
                LOG.log(Level.WARNING, "Could not stop cleanly", e);
            }
        }
    }
}
