package dev.precedent.server.rest;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.precedent.application.input.ApiJson;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;

/** Gives REST the same JSON as every other interface. */
@Singleton
class JsonSetup implements ObjectMapperCustomizer {
    @Override
    public void customize(ObjectMapper mapper) {
        ApiJson.configure(mapper);
    }
}
