package dev.precedent.server.mcp;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Caller;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpStatelessServerHandler;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpStatelessServerTransport;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The revisions of MCP that begin with {@code initialize}. */
final class HandshakeProtocol implements Protocol, McpStatelessServerTransport {
    private final McpJsonMapper json = Protocol.newMapper();
    private @Nullable McpStatelessServerHandler handler;

    HandshakeProtocol(Precedent precedent) {
        var server = McpServer.sync(this)
                .serverInfo("precedent", "1")
                .instructions(Tools.INSTRUCTIONS)
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(json)
                .immediateExecution(true)
                // The use cases check their input, and say more plainly what is wrong with it.
                .validateToolInputs(false);
        for (var tool : Tools.ALL) {
            server.toolCall(
                    McpSchema.Tool.builder(tool.name(), tool.inputSchema())
                            .description(tool.description())
                            .annotations(McpSchema.ToolAnnotations.builder()
                                    .readOnlyHint(tool.readOnly())
                                    .destructiveHint(false)
                                    .openWorldHint(false)
                                    .build())
                            .build(),
                    (context, request) -> {
                        var result = tool.call(precedent, (Caller) context.get(CALLER), request.arguments());
                        return McpSchema.CallToolResult.builder()
                                .addTextContent(result.json())
                                .isError(result.failed())
                                .build();
                    });
        }
        server.build();
    }

    @Override
    public Response answer(HttpServerRequest http, Caller caller, String message) throws IOException {
        if (!(parse(message) instanceof McpSchema.JSONRPCRequest request)) {
            return Response.accepted().build();
        }
        var response = Objects.requireNonNull(handler)
                .handleRequest(McpTransportContext.create(Map.of(CALLER, caller)), request)
                .block();
        return Response.ok(json.writeValueAsString(response)).build();
    }

    private McpSchema.JSONRPCMessage parse(String message) {
        try {
            return McpSchema.deserializeJsonRpcMessage(json, message);
        } catch (IOException | IllegalArgumentException e) {
            throw Protocol.malformed();
        }
    }

    @Override
    public void setMcpHandler(McpStatelessServerHandler handler) {
        this.handler = handler;
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }
}
