package dev.precedent.server.limits;

import dev.precedent.application.imports.Imports;
import dev.precedent.application.input.Input;
import dev.precedent.domain.Refusal;
import dev.precedent.server.rest.Requests;
import dev.precedent.server.web.Guards;
import dev.precedent.server.web.Visits;
import dev.precedent.store.access.Role;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;
import org.jspecify.annotations.Nullable;

/** Unpacks gzip, and lets a large body in only for a caller with rights, up to its limit, when there is room for it. */
class Bodies {
    static final int SMALL = 128 << 10;

    /** JSON takes up to six bytes to write one of a post's. */
    private static final int LARGEST = 6 * Input.MAX_POST_BYTES + (1 << 20);

    /** Heap for each byte sent. A post is parsed, encoded, stored and echoed; an import goes a few lines at a time. */
    private static final int POST_COST = 12;

    private static final int IMPORT_COST = 8;

    private final Room room = new Room(Runtime.getRuntime().maxMemory() / 3);

    /** Apart, so that strangers cannot hold up those who have signed in. */
    private final Room anonymousRoom = new Room(Runtime.getRuntime().maxMemory() / 16);

    private final Requests requests;
    private final Visits visits;

    Bodies(Requests requests, Visits visits) {
        this.requests = requests;
        this.visits = visits;
    }

    @ServerRequestFilter
    void admit(ResteasyReactiveContainerRequestContext request, HttpServerRequest http) throws IOException {
        if (http.method().equals(HttpMethod.GET) || http.method().equals(HttpMethod.HEAD)) {
            return;
        }
        long length = Admission.declaredLength(http);
        boolean packed = isPacked(http.getHeader("Content-Encoding"));
        if (!packed && length >= 0 && length <= SMALL) {
            return;
        }
        try {
            var body = packed ? new GZIPInputStream(request.getEntityStream(), 8 << 10) : request.getEntityStream();
            var start = packed || length < 0 ? body.readNBytes(SMALL) : new byte[0];
            boolean small = (packed || length < 0) && start.length < SMALL;
            request.setEntityStream(new ByteArrayInputStream(
                    small ? start : readLarge(request, http, start, body, packed ? -1 : length)));
        } catch (ZipException | EOFException e) {
            throw Refusal.invalid("Content-Encoding", "the body is not gzip, or ends too early");
        }
    }

    static Refusal tooLarge(int most) {
        return new Refusal(
                Refusal.Kind.TOO_LARGE,
                null,
                "The body is larger than " + (most >> 20) + " MiB, unpacked. A post may be 4 MiB, an import 64 MiB");
    }

    private byte[] readLarge(
            ResteasyReactiveContainerRequestContext request,
            HttpServerRequest http,
            byte[] start,
            InputStream rest,
            long length)
            throws IOException {
        boolean importing = request.getUriInfo().getPath().equals(Requests.API + "/imports");
        var caller = Guards.isForPrograms(request.getUriInfo().getPath())
                ? requests.caller(http)
                : visits.of(http).caller();
        var project = request.getUriInfo().getPathParameters().getFirst("key");
        if (project != null) {
            caller.require(Role.REPORTER, project);
        } else {
            caller.requireAnywhere(importing ? Role.MAINTAINER : Role.READER);
        }
        int most = importing ? Imports.MAX_BYTES : LARGEST;
        if (length > most) {
            throw tooLarge(most);
        }
        long cost = (length < 0 ? most : length) * (importing ? IMPORT_COST : POST_COST);
        (caller.anonymous() ? anonymousRoom : room).take(request.getServerRequestContext(), cost, true);
        var body = new SequenceInputStream(new ByteArrayInputStream(start), rest).readNBytes(most + 1);
        if (body.length > most) {
            throw tooLarge(most);
        }
        return body;
    }

    private static boolean isPacked(@Nullable String encoding) {
        if (encoding == null || encoding.equalsIgnoreCase("identity")) {
            return false;
        }
        if (!encoding.equalsIgnoreCase("gzip") && !encoding.equalsIgnoreCase("x-gzip")) {
            throw Refusal.invalid("Content-Encoding", "must be gzip");
        }
        return true;
    }
}
