package dev.precedent.server.limits;

import java.util.Arrays;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** An idle worker thread holds on to its last request. With two hundred of them, their bodies would fill the heap. */
class Leftovers {
    @ServerRequestFilter(priority = 0)
    void dropWhenAnswered(ResteasyReactiveContainerRequestContext container) {
        var request = (ResteasyReactiveRequestContext) container.getServerRequestContext();
        request.registerCompletionCallback(failure -> {
            Arrays.fill(request.getParameters(), null);
            request.setInputStream(null)
                    .setFormData(null)
                    .setRequestEntity(null)
                    .setResult(null)
                    .setResponse(null);
        });
    }
}
