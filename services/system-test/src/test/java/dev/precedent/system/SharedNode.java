package dev.precedent.system;

import dev.precedent.harness.Api;
import dev.precedent.harness.NodeProcess;
import java.util.Map;

/** One node for all tests that need none of their own. They keep apart by making projects of their own. */
public final class SharedNode {
    private static NodeProcess node;

    private SharedNode() {}

    public static synchronized NodeProcess get() {
        if (node == null) {
            node = NodeProcess.started(Map.of());
            Runtime.getRuntime().addShutdownHook(new Thread(node::close));
        }
        return node;
    }

    public static Api admin() {
        return get().admin();
    }
}
