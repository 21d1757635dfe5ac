package dev.precedent.search.match;

import dev.precedent.domain.fact.Signature;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;

/** A failure signature in the form that is quick to compare. */
final class Failure {
    private static final int MAX_FRAMES = 24;
    private static final int MAX_TERMS = 40;
    private static final int MAX_CODES = 8;
    private static final Pattern DEVICE_NUMBER = Pattern.compile("(?<=_)\\d+\\b(?!\\.\\d)");

    /** When it was first posted, in epoch milliseconds. */
    final long at;

    final int fingerprint;

    /** The message and the codes, whatever the place and the stack; 0 for a kind of failure that they do not identify. */
    final int wording;

    final boolean distinctive;
    final Terms message;
    final int[] frames;

    /** Pairs of a name and its value. */
    private final int[] codes;

    private Failure(
            long at, int fingerprint, int wording, boolean distinctive, Terms message, int[] frames, int[] codes) {
        this.at = at;
        this.fingerprint = fingerprint;
        this.wording = wording;
        this.distinctive = distinctive;
        this.message = message;
        this.frames = frames;
        this.codes = codes;
    }

    static Failure of(Signature signature, long at) {
        return new Failure(
                at,
                Words.term('s', signature.fingerprint()),
                wording(signature),
                signature.distinctive(),
                Terms.of(signature.message(), MAX_TERMS),
                signature.frames().stream()
                        .limit(MAX_FRAMES)
                        .mapToInt(frame -> Words.term('f', frame))
                        .toArray(),
                Errnos.codes(signature).stream()
                        .limit(MAX_CODES)
                        .flatMapToInt(code -> IntStream.of(Words.term('c', nameOf(code)), Words.term('c', code)))
                        .toArray());
    }

    private static int wording(Signature signature) {
        boolean worded = signature.kind() == Signature.Kind.ERROR || signature.kind() == Signature.Kind.EXCEPTION;
        return worded
                ? Words.term('m', DEVICE_NUMBER.matcher(signature.message()).replaceAll("") + signature.codes())
                : 0;
    }

    /** Whether the two are one failure, of which one side may have pasted only the telling line. */
    boolean sameAs(Failure other) {
        return fingerprint == other.fingerprint
                || (wording != 0 && wording == other.wording && (isTellingLine() || other.isTellingLine()));
    }

    private boolean isTellingLine() {
        return distinctive && frames.length == 0;
    }

    /** {@code errno} of {@code errno=14}. */
    static String nameOf(String code) {
        return code.substring(0, Math.max(0, code.indexOf('=')));
    }

    boolean standsFor(Signature signature) {
        return fingerprint == Words.term('s', signature.fingerprint());
    }

    boolean passesThrough(String frame) {
        int term = Words.term('f', frame);
        return Arrays.stream(frames).anyMatch(own -> own == term);
    }

    /** Whether both give a number of one name, and never the same value for it. */
    boolean contradicts(Failure other) {
        for (int i = 0; i < codes.length; i += 2) {
            if (other.hasCode(codes[i]) && !agreesOn(codes[i], other)) {
                return true;
            }
        }
        return false;
    }

    boolean sharesCode(Failure other) {
        for (int i = 0; i < codes.length; i += 2) {
            if (other.hasCode(codes[i + 1])) {
                return true;
            }
        }
        return false;
    }

    private boolean agreesOn(int name, Failure other) {
        for (int i = 0; i < codes.length; i += 2) {
            if (codes[i] == name && other.hasCode(codes[i + 1])) {
                return true;
            }
        }
        return false;
    }

    private boolean hasCode(int nameOrValue) {
        return Arrays.stream(codes).anyMatch(code -> code == nameOrValue);
    }

    void write(DataOutput out) throws IOException {
        out.writeLong(at);
        out.writeInt(fingerprint);
        out.writeInt(wording);
        out.writeByte((byte) (distinctive ? 1 : 0));
        message.write(out);
        Terms.writeInts(out, frames);
        Terms.writeInts(out, codes);
    }

    static Failure read(DataInput in) throws IOException {
        return new Failure(
                in.readLong(),
                in.readInt(),
                in.readInt(),
                in.readByte() == 1,
                Terms.read(in),
                Terms.readInts(in),
                Terms.readInts(in));
    }
}
