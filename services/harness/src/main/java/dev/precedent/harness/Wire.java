package dev.precedent.harness;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A loopback port that forwards to another, and can be cut. */
public final class Wire implements AutoCloseable {
    private final ServerSocket entrance;
    private final int target;
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private volatile boolean cut;

    public Wire(int target) throws IOException {
        this.target = target;
        entrance = new ServerSocket(0, 100, InetAddress.getLoopbackAddress());
        Thread.ofPlatform().daemon().start(this::accept);
    }

    public int port() {
        return entrance.getLocalPort();
    }

    /** The worst kind of cut: requests still arrive and are carried out, and their answers vanish. */
    public void cut() {
        cut = true;
    }

    /** Connections that lost bytes are of no further use, so all are dropped. */
    public void mend() {
        sockets.forEach(this::drop);
        cut = false;
    }

    @Override
    public void close() {
        drop(entrance);
        mend();
    }

    private void accept() {
        while (!entrance.isClosed()) {
            var server = new Socket();
            Socket client = null;
            try {
                client = entrance.accept();
                server.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), target));
                forward(client, server, () -> true);
                forward(server, client, () -> !cut);
            } catch (IOException targetIsDown) {
                drop(server);
                drop(client);
            }
        }
    }

    private void forward(Socket from, Socket to, BooleanSupplier passes) throws IOException {
        sockets.add(from);
        to.setTcpNoDelay(true);
        Thread.ofPlatform().daemon().start(() -> {
            var buffer = new byte[16 << 10];
            try (from;
                    to) {
                for (int count = 0; count >= 0; count = from.getInputStream().read(buffer)) {
                    if (passes.getAsBoolean()) {
                        to.getOutputStream().write(buffer, 0, count);
                    }
                }
            } catch (IOException dropped) {
                // Closing both ends passes the news on.
            } finally {
                sockets.remove(from);
            }
        });
    }

    private void drop(@Nullable Closeable socket) {
        try {
            if (socket != null) {
                socket.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
