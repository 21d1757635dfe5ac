package dev.precedent.bench.matching;

import dev.precedent.search.match.Feature;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * One question's shortlist, with the right answers marked.
 *
 * @param duplicate whether it has a right answer, on the shortlist or not
 */
record Example(Condition condition, boolean duplicate, boolean across, List<Row> rows) {
    @SuppressWarnings("ArrayRecordComponent")
    record Row(boolean right, float[] features) {}

    List<float[]> features() {
        return rows.stream().map(Row::features).toList();
    }

    static void write(List<Example> examples, Path file) throws IOException {
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
            var buffer = ByteBuffer.allocate(Feature.ALL.size() * Float.BYTES);
            for (Example example : examples) {
                out.writeUTF(example.condition.name());
                out.writeBoolean(example.duplicate);
                out.writeBoolean(example.across);
                out.writeInt(example.rows.size());
                for (Row row : example.rows) {
                    out.writeBoolean(row.right);
                    buffer.asFloatBuffer().put(row.features);
                    out.write(buffer.array());
                }
            }
        }
    }

    static List<Example> read(Path file) throws IOException {
        var examples = new ArrayList<Example>();
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            while (in.available() > 0) {
                var example = new Example(
                        Condition.valueOf(in.readUTF()), in.readBoolean(), in.readBoolean(), new ArrayList<>());
                for (int left = in.readInt(); left > 0; left--) {
                    var row = new Row(in.readBoolean(), new float[Feature.ALL.size()]);
                    ByteBuffer.wrap(in.readNBytes(row.features.length * Float.BYTES))
                            .asFloatBuffer()
                            .get(row.features);
                    example.rows.add(row);
                }
                examples.add(example);
            }
        }
        return examples;
    }
}
