package dev.precedent.reader.mention;

import dev.precedent.domain.fact.Platform;
import dev.precedent.domain.fact.Reference;

/** Something that a post names, before anything is known of what is said about it. */
public sealed interface Mention {
    /** A component without a version. */
    record Name(String component) implements Mention {}

    record Version(String component, String version) implements Mention {}

    record Place(Platform platform) implements Mention {}

    record Issue(Reference reference) implements Mention {}

    /** Something one can type: the text of a possible workaround. */
    record Setting(Form form, String text) implements Mention {}

    /** A {@code SNIPPET} is any other code, which counts as a setting only where the sentence treats it as one. */
    enum Form {
        ASSIGNMENT,
        OPTION,
        COMMAND,
        SNIPPET
    }
}
