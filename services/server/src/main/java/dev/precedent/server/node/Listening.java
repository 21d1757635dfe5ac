package dev.precedent.server.node;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import picocli.CommandLine.Option;

/** Where a node listens. */
public final class Listening {
    @Option(names = "--port", defaultValue = "${env:PRECEDENT_PORT:-8080}", description = "Default: ${DEFAULT-VALUE}.")
    int port;

    @Option(
            names = "--host",
            defaultValue = "${env:PRECEDENT_HOST:-127.0.0.1}",
            description = "The address to listen on. Default: ${DEFAULT-VALUE}.")
    String host = "";

    public int port() {
        return port;
    }

    /** Whether only this machine can reach it. */
    public boolean local() throws IOException {
        return InetAddress.getByName(host).isLoopbackAddress();
    }

    public String url() {
        return "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + port;
    }

    /** Fails before the database is started, and in plain words. */
    void requireFree() throws IOException {
        if (port < 1 || port > 65_535) {
            throw new IOException("--port must lie between 1 and 65535");
        }
        try {
            new ServerSocket(port, 1, InetAddress.getByName(host)).close();
        } catch (IOException e) {
            throw new IOException(
                    "Cannot listen on " + host + ":" + port + " (" + e.getMessage() + "). Choose another with --port.",
                    e);
        }
    }
}
