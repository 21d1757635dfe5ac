package dev.precedent.server.web;

import dev.precedent.application.access.Call;
import dev.precedent.application.access.Caller;
import dev.precedent.store.access.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One request for a page, and who made it.
 *
 * @param here the address to come back to after signing in
 * @param fragment htmx asked, and wants a part of a page
 */
public record Visit(Caller caller, String here, boolean fragment) {
    public Call call() {
        return new Call(caller);
    }

    /** For a form that must not overwrite what changed since it was shown. */
    public Call callAt(@Nullable String revision) {
        return new Call(caller, null, revision);
    }

    public boolean signedIn() {
        return !caller.anonymous();
    }

    public String name() {
        return caller.identity().name();
    }

    public boolean admin() {
        return caller.identity().admin();
    }

    public boolean mayReport(String project) {
        return caller.may(Role.REPORTER, project);
    }

    public boolean mayMaintain(String project) {
        return caller.may(Role.MAINTAINER, project);
    }

    public List<String> reportable() {
        return caller.readable().stream().filter(this::mayReport).toList();
    }

    public String signInLink() {
        return Addresses.signIn(here);
    }
}
