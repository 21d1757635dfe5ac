package dev.precedent.server.web;

import dev.precedent.application.input.Input;
import dev.precedent.domain.Refusal;
import dev.precedent.server.rest.Problem;
import io.quarkus.qute.TemplateInstance;
import jakarta.ws.rs.core.Response;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers to a browser, and what it typed. */
public final class Pages {
    static final String HTML = "text/html;charset=utf-8";

    private Pages() {}

    public static Response html(TemplateInstance page) {
        return Response.ok(page.render(), HTML)
                .header("Cache-Control", "private, no-cache")
                .header("Vary", "Cookie, HX-Request")
                .build();
    }

    /** A page that says what was wrong with its own form. */
    public static Response refused(Refusal refusal, Function<String, TemplateInstance> page) {
        var problem = Problem.of(refusal);
        return Response.fromResponse(html(page.apply(ProblemPages.sentence(problem))))
                .status(problem.status())
                .build();
    }

    /** Relative, so that it holds behind any proxy. */
    public static Response seeOther(String address) {
        return Response.status(Response.Status.SEE_OTHER)
                .header("Location", Addresses.local(address))
                .build();
    }

    /** A field as it was typed: forms send every line break as CRLF. */
    public static String typed(@Nullable String field) {
        return field == null ? "" : field.replace("\r\n", "\n");
    }

    public static @Nullable String unlessBlank(@Nullable String field) {
        return field == null || field.isBlank() ? null : field.strip();
    }

    public static @Nullable Long number(String name, @Nullable String value) {
        return value == null || value.isEmpty() ? null : Long.valueOf(Input.number(name, value, 0, Long.MAX_VALUE));
    }
}
