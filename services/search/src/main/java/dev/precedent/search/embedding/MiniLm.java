package dev.precedent.search.embedding;

import ai.djl.huggingface.tokenizers.Encoding;
import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import java.io.IOException;
import java.io.InputStream;
import java.nio.FloatBuffer;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;

/** The sentence model all-MiniLM-L6-v2, run from the jars on the calling thread. Safe for many threads. */
final class MiniLm {
    private static final int MAX_TOKENS = 112;

    private final OrtEnvironment runtime;
    private final OrtSession session;
    private final HuggingFaceTokenizer tokenizer;

    MiniLm(Path folder) throws IOException, OrtException, ReflectiveOperationException {
        // Without these, creating a tokenizer calls a cloud metadata address and a telemetry host.
        System.setProperty("ai.djl.offline", "true");
        System.setProperty("OPT_OUT_TRACKING", "true");
        System.setProperty("DJL_CACHE_DIR", folder.toString());
        runtime = LastingEnvironment.open();
        runtime.setTelemetry(false);
        try (InputStream vocabulary = resource("all-minilm-l6-v2-q-tokenizer.json");
                InputStream weights = resource("all-minilm-l6-v2-q.onnx");
                var options = new OrtSession.SessionOptions()) {
            tokenizer = HuggingFaceTokenizer.newInstance(
                    vocabulary, Map.of("padding", "false", "truncation", "true", "maxLength", "" + MAX_TOKENS));
            options.setIntraOpNumThreads(1);
            session = runtime.createSession(weights.readAllBytes(), options);
        }
    }

    /** The sum of the vectors of the text's first tokens. */
    float[] pool(String text) throws OrtException {
        Encoding tokens = tokenizer.encode(text);
        try (OnnxTensor ids = tensor(tokens.getIds());
                OnnxTensor mask = tensor(tokens.getAttentionMask());
                OnnxTensor types = tensor(tokens.getTypeIds());
                OrtSession.Result result =
                        session.run(Map.of("input_ids", ids, "attention_mask", mask, "token_type_ids", types))) {
            FloatBuffer states = ((OnnxTensor) result.get(0)).getFloatBuffer();
            float[] sum = new float[Embedding.DIMENSIONS];
            while (states.hasRemaining()) {
                for (int i = 0; i < sum.length; i++) {
                    sum[i] += states.get();
                }
            }
            return sum;
        }
    }

    private OnnxTensor tensor(long[] values) throws OrtException {
        return OnnxTensor.createTensor(runtime, new long[][] {values});
    }

    private static InputStream resource(String name) {
        return Objects.requireNonNull(MiniLm.class.getClassLoader().getResourceAsStream(name), name);
    }
}
