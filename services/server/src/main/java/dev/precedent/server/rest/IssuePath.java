package dev.precedent.server.rest;

import dev.precedent.domain.issue.IssueKey;
import org.jboss.resteasy.reactive.RestPath;

/** The path parameters that name an issue. */
public record IssuePath(@RestPath String key, @RestPath int number) {
    public IssueKey issue() {
        return new IssueKey(key, number);
    }
}
