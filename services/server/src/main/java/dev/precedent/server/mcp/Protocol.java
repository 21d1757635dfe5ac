package dev.precedent.server.mcp;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.application.access.Caller;
import dev.precedent.application.input.ApiJson;
import dev.precedent.domain.Refusal;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.io.IOException;

/** One generation of MCP, on the official SDK. Neither keeps a session, so any node takes any request. */
interface Protocol {
    /** The key of the {@link Caller} in the SDK's context. */
    String CALLER = "caller";

    String VERSION_HEADER = "MCP-Protocol-Version";

    /** With the limits of every other request. */
    static McpJsonMapper newMapper() {
        var limits = ApiJson.MAPPER.getFactory().streamReadConstraints();
        return new JacksonMcpJsonMapper(new ObjectMapper(
                JsonFactory.builder().streamReadConstraints(limits).build()));
    }

    static Refusal malformed() {
        return new Refusal(Refusal.Kind.INVALID, null, "The body must be one JSON-RPC message");
    }

    Response answer(HttpServerRequest http, Caller caller, String message) throws IOException;
}
