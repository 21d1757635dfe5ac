package dev.precedent.cli.threads;

/** A record or a file that cannot be imported. The rest of the import goes on. */
public final class BadRecord extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadRecord(String reason) {
        super(reason, null, false, false);
    }

    /** A value as a message shows it: quoted and short. */
    public static String quote(String value) {
        return '"' + (value.length() > 60 ? value.substring(0, 60) + "…" : value) + '"';
    }
}
