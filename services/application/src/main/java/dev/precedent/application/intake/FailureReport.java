package dev.precedent.application.intake;

import dev.precedent.application.input.ComponentInput;
import dev.precedent.application.input.Required;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A failed run, and what it ran on.
 *
 * @param title for the issue, if one is opened
 * @param url of the job's page
 */
public record FailureReport(
        @Required @Nullable String log,
        @Nullable String title,
        @Nullable String url,
        @Nullable List<ComponentInput> components,
        @Nullable List<String> platforms,
        @Nullable Object settings) {}
