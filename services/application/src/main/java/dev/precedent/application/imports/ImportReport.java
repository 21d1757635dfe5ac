package dev.precedent.application.imports;

import dev.precedent.domain.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an import did, or with {@code dryRun} would do.
 *
 * @param comments how many were added
 * @param events how many were appended
 * @param masked the lines in which secrets were masked
 */
public record ImportReport(
        int created,
        int updated,
        int unchanged,
        int comments,
        int events,
        List<Rejected> rejected,
        List<Masked> masked) {
    static final ImportReport NOTHING = new ImportReport(0, 0, 0, 0, 0, List.of());

    ImportReport(int created, int updated, int unchanged, int comments, int events, List<Rejected> rejected) {
        this(created, updated, unchanged, comments, events, rejected, List.of());
    }

    public record Masked(int line, List<String> kinds) {}

    ImportReport with(List<Masked> lines) {
        return new ImportReport(created, updated, unchanged, comments, events, rejected, lines);
    }

    public record Rejected(int line, String reason) {
        static Rejected of(int line, Refusal refusal) {
            return new Rejected(line, String.valueOf(refusal.getMessage()));
        }
    }

    static ImportReport sum(List<ImportReport> parts, List<Rejected> alsoRejected) {
        return new ImportReport(
                parts.stream().mapToInt(ImportReport::created).sum(),
                parts.stream().mapToInt(ImportReport::updated).sum(),
                parts.stream().mapToInt(ImportReport::unchanged).sum(),
                parts.stream().mapToInt(ImportReport::comments).sum(),
                parts.stream().mapToInt(ImportReport::events).sum(),
                Stream.concat(parts.stream().flatMap(part -> part.rejected.stream()), alsoRejected.stream())
                        .sorted(Comparator.comparingInt(Rejected::line))
                        .toList());
    }
}
