package dev.precedent.cli.threads;

/**
 * An issue's identity in the tracker it comes from.
 *
 * @param scope where the ref is unique: one GitHub repository, but a whole Jira or Bugzilla site
 * @param ref the tracker's own number or key
 */
public record SourceId(String scope, String ref) {
    public SourceId {
        if (ref.isBlank()) {
            throw new BadRecord("the issue's number or key is missing");
        }
        ref = ref.strip();
    }
}
