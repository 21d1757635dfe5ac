package dev.precedent.server.mcp;

import dev.precedent.application.Precedent;
import dev.precedent.domain.Refusal;
import dev.precedent.server.rest.Requests;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** MCP over Streamable HTTP, with REST's tokens and rights. It only answers, so GET and DELETE get 405. */
@Path("/mcp")
class McpResource {
    private static final Set<String> WITH_HANDSHAKE = Set.of("2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25");

    private final Precedent precedent;
    private final Requests requests;

    /** Made on first use, so that a node starts without loading the SDK. */
    private final Map<Boolean, Protocol> protocols = new ConcurrentHashMap<>();

    McpResource(Precedent precedent, Requests requests) {
        this.precedent = precedent;
        this.requests = requests;
    }

    @POST
    @Consumes(MediaType.APPLICATION_JSON)
    @Produces(MediaType.APPLICATION_JSON)
    public Response exchange(@Context HttpServerRequest http, String message) throws IOException {
        var caller = requests.caller(http);
        // A page can reach a loopback service by rebinding its own name. It cannot come by a token that way.
        if (http.getHeader("Origin") != null && caller.anonymous()) {
            throw new Refusal(Refusal.Kind.FORBIDDEN, "Origin", "a request from a web page needs a token");
        }
        var version = http.getHeader(Protocol.VERSION_HEADER);
        return protocols
                .computeIfAbsent(
                        version == null || WITH_HANDSHAKE.contains(version),
                        handshake -> handshake ? new HandshakeProtocol(precedent) : new DiscoveryProtocol(precedent))
                .answer(http, caller, message);
    }
}
