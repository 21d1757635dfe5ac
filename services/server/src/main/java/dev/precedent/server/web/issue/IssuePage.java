package dev.precedent.server.web.issue;

import dev.precedent.application.issue.IssueView;
import dev.precedent.application.issue.StatusView;
import dev.precedent.application.issue.Threads;
import dev.precedent.domain.fact.Configuration;
import dev.precedent.domain.fact.Link;
import dev.precedent.domain.fact.Outcome;
import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Post;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.domain.knowledge.Knowledge.WorkaroundEntry;
import dev.precedent.domain.knowledge.Standing;
import dev.precedent.server.web.Addresses;
import dev.precedent.server.web.Visit;
import dev.precedent.server.web.Words;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An issue as its page shows it. Every list is cut, so that the page is no longer for a thread that never ends.
 *
 * @param asOf the position of the log that it is shown at; null for today
 * @param rows the most entries of any one list
 */
public record IssuePage(
        Visit visit, Threads.Opened thread, @Nullable Long asOf, int rows) {
    static final int USUAL_ROWS = 10;
    static final int MOST_ROWS = 1_000;

    private static final int MAIN_PARTS = 3;
    private static final List<Standing> BEST_FIRST =
            List.of(Standing.WORKS, Standing.DISPUTED, Standing.UNTESTED, Standing.FAILS);

    /** A workaround that is known in a linked issue. */
    public record Borrowed(IssueView.LinkView from, WorkaroundEntry workaround) {}

    public IssueView issue() {
        return thread.view();
    }

    public IssueKey key() {
        return new IssueKey(issue().project(), issue().number());
    }

    public String path() {
        return Addresses.issue(key());
    }

    /** An address below the issue's own that shows the same moment. */
    public String at(String below, String query) {
        return path() + below + "?" + query + (asOf == null ? "" : "&asOf=" + asOf);
    }

    public String post(int number) {
        return at("", "post=" + number) + "#post-" + number;
    }

    public String textOf(Post post) {
        return at("/posts/" + post.number() + "/text", "");
    }

    public String restOf(Stretch stretch) {
        return at("/posts", "from=" + stretch.gapFrom() + "&until=" + stretch.until());
    }

    /** The issue in its own tracker where that is known, else a search for it here. */
    public String addressOf(IssueView.ReferenceView other) {
        var url = other.url();
        return url != null && url.matches("https?://.*")
                ? url
                : Addresses.search(Addresses.qualified("project", projectOf(other)) + " "
                        + Addresses.qualified("ref", other.ref()));
    }

    public boolean showsAll() {
        return rows == MOST_ROWS;
    }

    /** Versions and platforms that neither a line nor the grid shows. */
    public List<Grid.Part> leftOver(VersionLines versions, Grid grid) {
        var shown = grid.entries();
        return Stream.concat(
                        issue().platforms().stream().map(Grid.Part::of),
                        versions.lone().stream().map(Grid.Part::of))
                .filter(part -> !shown.contains(part.entry()))
                .toList();
    }

    /** Where the words behind an entry are shown. */
    public String sources(Object entry) {
        return at("/sources", "of=" + Subject.idOf(entry));
    }

    public boolean mayReport() {
        return asOf == null && visit.mayReport(issue().project());
    }

    public boolean mayMaintain() {
        return asOf == null && visit.mayMaintain(issue().project());
    }

    public boolean mayChange(String author, boolean imported) {
        return asOf == null && visit.caller().mayChange(issue().project(), author, imported);
    }

    public boolean mayEdit(Post post) {
        return mayChange(post.author().name(), post.imported());
    }

    public boolean statusWasRead() {
        return issue().status().basis() == StatusView.Basis.READ;
    }

    public String headline() {
        var status = issue().status();
        var fixes = issue().fixes().stream()
                .filter(fix -> fix.fixed() != null)
                .map(fix -> fix.component() + " " + fix.fixed())
                .distinct()
                .toList();
        return status.state() == Status.State.FIXED && !fixes.isEmpty()
                ? "Fixed in " + Words.listed(fixes)
                : Words.words(status);
    }

    public List<IssueView.LinkView> originals() {
        return links().stream()
                .filter(link -> link.kind() == Link.Kind.DUPLICATE_OF && !link.incoming())
                .toList();
    }

    public List<WorkaroundEntry> workarounds() {
        return issue().workarounds().stream()
                .sorted(Comparator.comparingInt((WorkaroundEntry entry) -> BEST_FIRST.indexOf(entry.state()))
                        .thenComparingInt(entry -> -entry.trials().size()))
                .toList();
    }

    public List<Borrowed> borrowed() {
        var seen =
                issue().workarounds().stream().map(WorkaroundEntry::id).collect(Collectors.toCollection(HashSet::new));
        return links().stream()
                .filter(link -> link.kind().shares())
                .flatMap(link -> link.workarounds().stream().map(entry -> new Borrowed(link, entry)))
                .filter(other ->
                        other.workaround.state() == Standing.WORKS || other.workaround.state() == Standing.DISPUTED)
                .filter(other -> seen.add(other.workaround.id()))
                .limit(rows)
                .toList();
    }

    /** Declared links first, then suggestions. Dismissed ones are left out. */
    public List<IssueView.LinkView> links() {
        return issue().links().stream()
                .filter(link -> link.kind() != Link.Kind.UNRELATED)
                .sorted(Comparator.comparing(IssueView.LinkView::kind))
                .toList();
    }

    /** Distinctive ones first. One that only repeats another's words, as a title often does, is left out. */
    public List<IssueView.SignatureView> signatures() {
        var messages = new HashSet<String>();
        return issue().signatures().stream()
                .sorted(Comparator.comparing(signature -> !signature.distinctive()))
                .filter(signature -> messages.add(signature.message()) || signature.distinctive())
                .toList();
    }

    /** The main parts of the first configuration that failed, for an issue whose versions show no contrast. */
    public String firstFailing() {
        return issue().observations().stream()
                .filter(seen -> seen.outcome() == Outcome.FAILS)
                .findFirst()
                .map(Knowledge.ObservationEntry::configuration)
                .map(all -> Words.words(new Configuration(
                        all.components().stream().limit(MAIN_PARTS).toList(),
                        all.platforms().stream().limit(MAIN_PARTS).toList(),
                        List.of())))
                .orElse("");
    }

    /** Other issues that the thread names, unless they are linked anyway. */
    public List<IssueView.ReferenceView> mentions() {
        var linked =
                links().stream().map(link -> link.project() + "#" + link.ref()).collect(Collectors.toSet());
        return issue().references().stream()
                .filter(other -> !linked.contains(projectOf(other) + "#" + other.ref()))
                .toList();
    }

    public VersionLines versions() {
        return VersionLines.of(issue().versions(), issue().fixes());
    }

    public Grid grid() {
        return Grid.of(issue(), rows);
    }

    public @Nullable Bars bars() {
        var occurrences = issue().occurrences();
        return occurrences == null ? null : Bars.of(occurrences);
    }

    public List<Status.State> states() {
        return Stream.of(Status.State.values())
                .filter(state -> (state != Status.State.CLOSED && state != Status.State.DUPLICATE)
                        || state == issue().status().state())
                .toList();
    }

    public List<Status.Reason> reasons() {
        return List.of(Status.Reason.values());
    }

    private String projectOf(IssueView.ReferenceView other) {
        return Objects.requireNonNullElse(other.project(), issue().project());
    }
}
