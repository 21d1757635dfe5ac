package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.access.Tokens;
import dev.precedent.application.input.Listing;
import dev.precedent.store.access.Token;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path(Requests.API + "/tokens")
@Tag(name = "Tokens")
@Consumes(MediaType.APPLICATION_JSON)
@Produces(MediaType.APPLICATION_JSON)
class TokenResource {
    private final Tokens tokens;
    private final Requests requests;

    TokenResource(Precedent precedent, Requests requests) {
        tokens = precedent.tokens();
        this.requests = requests;
    }

    @POST
    @ResponseStatus(201)
    @Operation(summary = "Issue a token; its secret is shown once (administrator)")
    public Tokens.IssuedToken issueToken(@Context HttpServerRequest http, Tokens.NewToken token) {
        return tokens.issue(requests.call(http), String.valueOf(Requests.credential(http)), Requests.body(token));
    }

    @GET
    @Operation(summary = "List tokens, without their secrets (administrator)")
    public Listing<Token> listTokens(@Context HttpServerRequest http, @BeanParam Paging paging) {
        return tokens.list(requests.caller(http), paging.after(), paging.limit(100));
    }

    @DELETE
    @Path("{id}")
    @Operation(summary = "Revoke a token (administrator, or the token itself)")
    public void revokeToken(@Context HttpServerRequest http, @RestPath String id) {
        tokens.revoke(requests.caller(http), id);
    }
}
