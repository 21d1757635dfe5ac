package dev.precedent.cli.formats;

import dev.precedent.cli.terminal.Failure;
import dev.precedent.cli.terminal.Texts;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Objects;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.CharacterFilterReader;
import org.apache.commons.io.input.XmlStreamReader;

/** Streams XML from anywhere: no DTD or entity is ever loaded. */
public final class Xml {
    private Xml() {}

    public static XMLStreamReader open(Input input) throws IOException, XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // The JDK counts each &lt; of the whole file against these, and with no DTD nothing can expand.
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        String declared =
                XmlStreamReader.builder().setByteArray(input.start(1024)).get().getEncoding();
        // Programs let control characters from logs into their XML, where one would end the whole file.
        return factory.createXMLStreamReader(new CharacterFilterReader(
                Texts.strictly(input.bytes(), Charset.forName(declared)),
                c -> c >= 0 && c < ' ' && c != '\t' && c != '\n' && c != '\r'));
    }

    public static String attribute(XMLStreamReader xml, String name) {
        return Objects.toString(xml.getAttributeValue(null, name), "");
    }

    /** All the text in the current element, which is read to its end. */
    public static String text(XMLStreamReader xml) throws XMLStreamException {
        var text = new StringBuilder();
        toEnd(xml, () -> text.append(xml.getText()));
        return text.toString();
    }

    static void skip(XMLStreamReader xml) throws XMLStreamException {
        toEnd(xml, () -> {});
    }

    private static void toEnd(XMLStreamReader xml, Runnable onText) throws XMLStreamException {
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> depth++;
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> onText.run();
                default -> {}
            }
        }
    }

    public static String place(Input input, XMLStreamException e) {
        return e.getLocation() == null
                ? input.name()
                : input.line(e.getLocation().getLineNumber());
    }

    public static String describe(XMLStreamException e) {
        return "not valid XML: "
                + Failure.describe(Objects.requireNonNullElse(e.getNestedException(), e))
                        .replaceFirst("(?s)^.*Message: ", "")
                        .replaceFirst("\\.$", "");
    }
}
