package dev.precedent.search.index;

import dev.precedent.domain.issue.IssueKey;
import dev.precedent.domain.issue.Status;
import dev.precedent.domain.knowledge.Standing;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.lucene.store.ByteBuffersDataOutput;
import org.apache.lucene.util.BytesRef;
import org.jspecify.annotations.Nullable;

/** A {@link Card} as bytes. */
final class CardFormat {
    private static final List<Status.State> STATES = List.of(Status.State.values());
    private static final List<Status.Reason> REASONS = List.of(Status.Reason.values());
    private static final List<Standing> STANDINGS = List.of(Standing.values());
    private static final int ABSENT = -1;

    private CardFormat() {}

    static BytesRef write(Card card) {
        var out = new ByteBuffersDataOutput();
        out.writeLong(card.id());
        write(out, card.key().project());
        out.writeInt(card.key().number());
        write(out, card.ref());
        write(out, card.title());
        var status = card.status();
        out.writeByte((byte) STATES.indexOf(status.state()));
        out.writeByte((byte) (status.reason() == null ? ABSENT : REASONS.indexOf(status.reason())));
        write(out, status.reopenWhen());
        out.writeByte((byte) (card.statusWasRead() ? 1 : 0));
        out.writeInt(card.workarounds().size());
        for (var workaround : card.workarounds()) {
            write(out, workaround.id());
            write(out, workaround.text());
            out.writeByte((byte) STANDINGS.indexOf(workaround.state()));
        }
        out.writeInt(card.labels().size());
        card.labels().forEach(label -> write(out, label));
        write(out, card.author());
        for (var instant : List.of(card.createdAt(), card.updatedAt())) {
            out.writeLong(instant.getEpochSecond());
            out.writeInt(instant.getNano());
        }
        out.writeInt(card.commentCount());
        write(out, card.lead());
        return new BytesRef(out.toArrayCopy());
    }

    static Card read(BytesRef bytes) {
        var in = ByteBuffer.wrap(bytes.bytes, bytes.offset, bytes.length).order(ByteOrder.LITTLE_ENDIAN);
        return new Card(
                in.getLong(),
                new IssueKey(text(in), in.getInt()),
                optionalText(in),
                text(in),
                new Status(STATES.get(in.get()), reason(in.get()), optionalText(in), null),
                in.get() == 1,
                list(in, () -> new Card.Remedy(text(in), text(in), STANDINGS.get(in.get()))),
                list(in, () -> text(in)),
                text(in),
                Instant.ofEpochSecond(in.getLong(), in.getInt()),
                Instant.ofEpochSecond(in.getLong(), in.getInt()),
                in.getInt(),
                text(in));
    }

    private static void write(ByteBuffersDataOutput out, @Nullable String text) {
        if (text == null) {
            out.writeInt(ABSENT);
        } else {
            var utf8 = text.getBytes(StandardCharsets.UTF_8);
            out.writeInt(utf8.length);
            out.writeBytes(utf8);
        }
    }

    private static Status.@Nullable Reason reason(int index) {
        return index == ABSENT ? null : REASONS.get(index);
    }

    private static <T> List<T> list(ByteBuffer in, Supplier<T> element) {
        var list = new ArrayList<T>();
        for (int left = in.getInt(); left > 0; left--) {
            list.add(element.get());
        }
        return list;
    }

    private static String text(ByteBuffer in) {
        return Objects.requireNonNull(optionalText(in));
    }

    private static @Nullable String optionalText(ByteBuffer in) {
        int length = in.getInt();
        if (length == ABSENT) {
            return null;
        }
        var text = new String(in.array(), in.arrayOffset() + in.position(), length, StandardCharsets.UTF_8);
        in.position(in.position() + length);
        return text;
    }
}
