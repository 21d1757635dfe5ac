package dev.precedent.server.rest;

import dev.precedent.application.input.Masking;
import jakarta.ws.rs.container.ContainerResponseContext;
import org.jboss.resteasy.reactive.server.ServerResponseFilter;

/** Tells a writer which kinds of secret were masked in what they sent. */
class MaskingNotice {
    @ServerResponseFilter
    void tell(ContainerResponseContext response) {
        var kinds = Masking.takeKinds();
        if (!kinds.isEmpty() && response.getStatus() < 400) {
            response.getHeaders().putSingle("Precedent-Masked", String.join(", ", kinds));
        }
    }
}
