package dev.precedent.server.mcp;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Caller;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.modern.JsonRpc;
import io.modelcontextprotocol.modern.McpSchema;
import io.modelcontextprotocol.modern.server.McpHeaders;
import io.modelcontextprotocol.modern.server.McpRequestContext;
import io.modelcontextprotocol.modern.server.McpServer;
import io.modelcontextprotocol.modern.server.McpSyncResponse;
import io.modelcontextprotocol.modern.server.McpTransportResponse;
import io.modelcontextprotocol.modern.server.feature.McpSyncTool;
import io.modelcontextprotocol.modern.server.feature.McpSyncToolRepository;
import io.modelcontextprotocol.modern.server.feature.ToolsFeature;
import io.modelcontextprotocol.modern.server.feature.ToolsPage;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** MCP from revision 2026-07-28 on, where each request names its version and repeats its method in headers. */
final class DiscoveryProtocol implements Protocol, McpSyncToolRepository {
    private static final int HEADER_MISMATCH = -32020;
    private static final int METHOD_NOT_FOUND = -32601;
    private static final int INTERNAL_ERROR = -32603;

    private final McpJsonMapper json = Protocol.newMapper();
    private final Map<String, McpSyncTool> tools = new LinkedHashMap<>();
    private final McpServer server;

    DiscoveryProtocol(Precedent precedent) {
        Tools.ALL.forEach(tool -> tools.put(tool.name(), adapt(precedent, tool)));
        JsonSchemaValidator leftToTheUseCases =
                (schema, arguments) -> JsonSchemaValidator.ValidationResponse.asValid("");
        server = McpServer.builder()
                .serverInfo(McpSchema.Implementation.builder("precedent", "1").build())
                .instructions(Tools.INSTRUCTIONS)
                .jsonMapper(json)
                .feature(ToolsFeature.ofSync(this, json, leftToTheUseCases, 0, McpSchema.CacheScope.PRIVATE))
                .build();
    }

    @Override
    public Response answer(HttpServerRequest http, Caller caller, String message) throws IOException {
        if (!(parse(message) instanceof JsonRpc.JSONRPCRequest request)) {
            return Response.accepted().build();
        }
        var response = headersAgree(http, request)
                ? handle(caller, request)
                : JsonRpc.JSONRPCResponse.error(
                        request.id(),
                        new JsonRpc.JSONRPCResponse.JSONRPCError(
                                HEADER_MISMATCH,
                                "MCP-Protocol-Version, Mcp-Method and Mcp-Name must repeat what the body says"));
        int status = response.error() == null
                ? 200
                : switch (response.error().code()) {
                    case METHOD_NOT_FOUND -> 404;
                    case INTERNAL_ERROR -> 200;
                    default -> 400;
                };
        return Response.status(status).entity(json.writeValueAsString(response)).build();
    }

    @Override
    public ToolsPage list(McpRequestContext context, @Nullable String cursor) {
        return ToolsPage.of(tools.values().stream().map(McpSyncTool::definition).toList());
    }

    @Override
    public @Nullable McpSyncTool find(McpRequestContext context, String name) {
        return tools.get(name);
    }

    private JsonRpc.JSONRPCMessage parse(String message) {
        try {
            return JsonRpc.deserializeMessage(json, message);
        } catch (IOException | IllegalArgumentException e) {
            throw Protocol.malformed();
        }
    }

    private JsonRpc.JSONRPCResponse handle(Caller caller, JsonRpc.JSONRPCRequest request) {
        var context = McpTransportContext.create(
                Map.of(CALLER, caller, McpHeaders.TRANSPORT_CONTEXT_KEY, McpHeaders.NOT_MIRRORED));
        return switch (Objects.requireNonNull(
                server.handleBlocking(context, request).block())) {
            case McpTransportResponse.Result result -> result.response();
            case McpTransportResponse.Error error -> error.response();
            default -> throw new IllegalStateException("No tool streams its answer");
        };
    }

    /** A proxy that routes or permits by the headers must not be told something else than the service is. */
    private static boolean headersAgree(HttpServerRequest http, JsonRpc.JSONRPCRequest request) {
        var params = request.params() instanceof Map<?, ?> given ? given : Map.of();
        var version = params.get("_meta") instanceof Map<?, ?> meta
                ? meta.get("io.modelcontextprotocol/protocolVersion")
                : null;
        var name = http.getHeader("Mcp-Name");
        return request.method().equals(http.getHeader("Mcp-Method"))
                && (version == null || version.equals(http.getHeader(VERSION_HEADER)))
                && (!request.method().equals("tools/call") || (name != null && name.equals(params.get("name"))));
    }

    private static McpSyncTool adapt(Precedent precedent, Tool tool) {
        var definition = McpSchema.Tool.builder(tool.name(), tool.inputSchema())
                .description(tool.description())
                .annotations(new McpSchema.ToolAnnotations(null, tool.readOnly(), false, null, false))
                .build();
        return McpSyncTool.of(definition, (context, request) -> {
            var result =
                    tool.call(precedent, (Caller) context.transportContext().get(CALLER), request.arguments());
            return McpSyncResponse.result(new McpSchema.CallToolResult.Builder()
                    .addContent(McpSchema.TextContent.builder(result.json()).build())
                    .isError(result.failed())
                    .build());
        });
    }
}
