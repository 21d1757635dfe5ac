package dev.precedent.cli.threads;

import dev.precedent.cli.terminal.Failure;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Project keys, as the API allows them. */
public final class ProjectKeys {
    private static final Pattern KEY = Pattern.compile("[a-z0-9][a-z0-9._-]*");

    private ProjectKeys() {}

    /** The key for a name such as "Core Tools" or "owner/repo"; empty if nothing of the name is left. */
    public static String from(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        String last = plain.contains(" ") ? plain : plain.substring(plain.lastIndexOf('/') + 1);
        return last.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9._-]+", "-").replaceAll("^[._-]+|-$", "");
    }

    /** Checks a key that a user typed. */
    public static String checked(String key) {
        if (!KEY.matcher(key).matches()) {
            throw Failure.usage(
                    BadRecord.quote(key) + " is no project key: use lower-case letters, digits, '.', '_' and '-'"
                            + (from(key).isEmpty() ? "" : ", as in " + from(key)));
        }
        return key;
    }
}
