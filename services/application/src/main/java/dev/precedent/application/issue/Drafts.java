package dev.precedent.application.issue;

import dev.precedent.application.Core;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.ConfigurationInput;
import dev.precedent.application.input.Input;
import dev.precedent.domain.Refusal;
import dev.precedent.domain.issue.Discussion;
import dev.precedent.domain.knowledge.Knowledge;
import dev.precedent.reader.ThreadReader;
import dev.precedent.store.access.Role;

/** Reads text that has not been saved, as it would be read once it is. */
public final class Drafts {
    private final ThreadReader reader;

    public Drafts(Core core) {
        reader = core.reader();
    }

    /** The facts that a new issue would begin with. The project is empty until one has been chosen. */
    public Knowledge preview(Caller caller, String project, String title, String body) {
        caller.requireAnywhere(Role.REPORTER);
        var discussion =
                Discussion.unfiled(project, title.isBlank() ? "" : Input.title(title), Input.body("body", body));
        return Knowledge.of(discussion, reader.read(discussion));
    }

    /** The components and platforms in a module list, a package list or a sentence. */
    public ConfigurationInput stack(Caller caller, String project, String text) {
        caller.require(Role.REPORTER, project);
        var stack = reader.readStack(Input.body("stack", text));
        if (stack.namesNothing()) {
            throw Refusal.invalid("stack", "names no version or platform; write it like: ucx 1.16.0, aarch64");
        }
        return ConfigurationInput.of(stack);
    }
}
