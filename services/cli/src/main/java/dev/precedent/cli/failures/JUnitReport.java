package dev.precedent.cli.failures;

import dev.precedent.cli.formats.Input;
import dev.precedent.cli.formats.Xml;
import dev.precedent.cli.terminal.Exit;
import dev.precedent.cli.terminal.Failure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The failed tests in JUnit XML, as Surefire, Gradle, pytest, CTest and others write it. */
final class JUnitReport {
    private static final Pattern START =
            Pattern.compile("(?s)\\s*(?:<\\?xml[^>]*>\\s*)?(?:<!.*?>\\s*){0,5}<testsuites?[\\s>/]");
    private static final int MAX_PART = 1 << 18;

    /** A failed test, with its trace and what it printed. */
    record FailedTest(String name, String log) {}

    private JUnitReport() {}

    static boolean startsIn(String head) {
        return START.matcher(head).lookingAt();
    }

    /** Tests that passed on a rerun have elements of other names, so they do not count. */
    static List<FailedTest> read(Input input) throws IOException {
        var failed = new ArrayList<FailedTest>();
        try {
            XMLStreamReader xml = Xml.open(input);
            String test = "";
            var failure = new StringBuilder();
            var output = new StringBuilder();
            while (xml.hasNext()) {
                xml.next();
                if (xml.isStartElement()) {
                    switch (xml.getLocalName()) {
                        case "testcase" -> {
                            test = name(xml);
                            failure.setLength(0);
                            output.setLength(0);
                        }
                        case "failure", "error" -> failure.append(failure(xml)).append('\n');
                        case "system-out", "system-err" ->
                            output.append(tail(Xml.text(xml))).append('\n');
                        default -> {}
                    }
                } else if (xml.isEndElement() && xml.getLocalName().equals("testcase") && !failure.isEmpty()) {
                    failed.add(new FailedTest(test, (output + "\n" + failure).strip()));
                }
            }
        } catch (XMLStreamException e) {
            throw new Failure(Exit.REFUSED, Xml.place(input, e) + ": " + Xml.describe(e));
        }
        return failed;
    }

    private static String name(XMLStreamReader xml) {
        String group = Xml.attribute(xml, "classname");
        String name = Xml.attribute(xml, "name");
        return group.isEmpty() || name.startsWith(group) ? name : group + "." + name;
    }

    private static String failure(XMLStreamReader xml) throws XMLStreamException {
        String type = Xml.attribute(xml, "type");
        String message = Xml.attribute(xml, "message");
        String trace = Xml.text(xml).strip();
        String whole =
                !trace.isEmpty() && trace.contains(message.lines().findFirst().orElse(""))
                        ? trace
                        : (type.isEmpty() || message.startsWith(type) ? "" : type + ": ") + message + "\n" + trace;
        return whole.isBlank() ? "Failed" : whole.substring(0, Math.min(whole.length(), MAX_PART));
    }

    private static String tail(String text) {
        return text.substring(Math.max(0, text.length() - MAX_PART));
    }
}
