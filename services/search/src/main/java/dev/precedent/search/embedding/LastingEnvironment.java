package dev.precedent.search.embedding;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtLoggingLevel;

/**
 * Keeps ONNX Runtime usable while the service stops. The library frees its native environment in a shutdown hook, which
 * runs beside ours, and a call still under way then crashes the JVM and leaves PostgreSQL running. The environment counts
 * its references, so one more keeps it until the process ends. Only a private method hands one out.
 */
final class LastingEnvironment {
    private LastingEnvironment() {}

    static OrtEnvironment open() throws ReflectiveOperationException {
        // Initialising the class loads the native library.
        var create = Class.forName(OrtEnvironment.class.getName())
                .getDeclaredMethod("createHandle", long.class, int.class, String.class);
        var api = Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("ortApiHandle");
        create.setAccessible(true);
        api.setAccessible(true);
        create.invoke(
                null,
                api.getLong(null),
                OrtLoggingLevel.ORT_LOGGING_LEVEL_WARNING.getValue(),
                OrtEnvironment.DEFAULT_NAME);
        return OrtEnvironment.getEnvironment();
    }
}
