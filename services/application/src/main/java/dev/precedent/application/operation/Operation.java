package dev.precedent.application.operation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.precedent.application.Precedent;
import dev.precedent.application.access.Call;
import dev.precedent.application.input.ApiJson;
import dev.precedent.domain.Named;

/** A use case under a name, for interfaces that get JSON and have no routes: Kafka commands and MCP tools. */
public record Operation<R>(String id, Address.Reach reach, Class<R> requestType, UseCase<R> useCase) implements Named {
    /** Returns what REST would answer. */
    public interface UseCase<R> {
        Object run(Precedent precedent, Call call, Address at, R request);
    }

    public Object run(Precedent precedent, Call call, Address at, JsonNode request) {
        return useCase.run(precedent, call, at, ApiJson.convert(request, requestType));
    }
}
