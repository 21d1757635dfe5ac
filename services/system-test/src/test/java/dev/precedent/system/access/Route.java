package dev.precedent.system.access;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.properties.HasAnnotations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A row of routes.txt. */
record Route(String method, String path, String who, String example) {
    /** In rising order of rights. A stranger maintains another project. */
    static final List<String> CALLERS = List.of("anonymous", "stranger", "reader", "reporter", "maintainer", "admin");

    static List<Route> table() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/routes.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> (line + " | ").split(" \\| ", -1))
                .map(cells -> new Route(cells[0].split(" ", -1)[0], cells[0].split(" ", -1)[1], cells[1], cells[2]))
                .toList();
    }

    /** The HTTP routes in the compiled server, named as in the table. */
    static Stream<String> declaredIn(JavaClasses server) {
        return server.stream().flatMap(type -> type.getMethods().stream()).flatMap(Route::declaredBy);
    }

    boolean admits(String caller) {
        return switch (who) {
            case "anyone", "filtered" -> true;
            case "signed-in" -> !caller.equals("anonymous");
            case "reporter-anywhere" -> !caller.equals("anonymous") && !caller.equals("reader");
            case "nobody" -> false;
            default -> CALLERS.subList(CALLERS.indexOf(who), CALLERS.size()).contains(caller);
        };
    }

    @Override
    public String toString() {
        return method + " " + path;
    }

    private static Stream<String> declaredBy(JavaMethod method) {
        var path = ("/" + pathOf(method.getOwner()) + "/" + pathOf(method))
                .replaceAll("/+", "/")
                .replaceFirst("(?<=.)/$", "");
        return Stream.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
                .filter(verb -> method.isAnnotatedWith("jakarta.ws.rs." + verb))
                .map(verb -> verb + " " + path);
    }

    private static Object pathOf(HasAnnotations<?> annotated) {
        return annotated
                .tryGetAnnotationOfType("jakarta.ws.rs.Path")
                .flatMap(path -> path.get("value"))
                .orElse("");
    }
}
