package dev.precedent.server.rest;

import dev.precedent.application.Precedent;
import dev.precedent.application.search.SearchPage;
import dev.precedent.application.search.Searches;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path(Requests.API + "/search")
@Tag(name = "Search")
@Produces(MediaType.APPLICATION_JSON)
class SearchResource {
    private final Searches searches;
    private final Requests requests;

    SearchResource(Precedent precedent, Requests requests) {
        searches = precedent.searches();
        this.requests = requests;
    }

    @GET
    @Operation(summary = "Search every readable project, as in q=hang affects:ucx@>=1.16 workaround:works")
    public SearchPage search(HttpServerRequest http, @RestQuery @Nullable String q, @BeanParam Paging paging) {
        return searches.search(requests.caller(http), q, paging.after(), paging.limit(20));
    }
}
