package dev.precedent.cli.formats;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.precedent.cli.client.Json;
import dev.precedent.cli.threads.Sink;
import java.io.IOException;
import java.util.Arrays;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams the bugs out of Bugzilla's XML. Attachments are passed over, and the DTD is never loaded. */
final class BugzillaXml {
    private static final Map<String, String> REST_NAMES = Map.ofEntries(
            Map.entry("bug_id", "id"),
            Map.entry("short_desc", "summary"),
            Map.entry("creation_ts", "creation_time"),
            Map.entry("delta_ts", "last_change_time"),
            Map.entry("product", "product"),
            Map.entry("version", "version"),
            Map.entry("rep_platform", "platform"),
            Map.entry("op_sys", "op_sys"),
            Map.entry("bug_status", "status"),
            Map.entry("resolution", "resolution"),
            Map.entry("cf_last_resolved", "cf_last_resolved"),
            Map.entry("dup_id", "dupe_of"),
            Map.entry("target_milestone", "target_milestone"),
            Map.entry("commentid", "id"),
            Map.entry("comment_count", "count"),
            Map.entry("bug_when", "creation_time"),
            Map.entry("thetext", "text"));

    private BugzillaXml() {}

    static void read(Input input, Sink sink) throws IOException {
        try {
            XMLStreamReader xml = Xml.open(input);
            String site = "";
            boolean bugzilla = false;
            while (xml.hasNext()) {
                if (xml.next() != XMLStreamConstants.START_ELEMENT) {
                    continue;
                }
                if (xml.getLocalName().equals("bugzilla")) {
                    site = Xml.attribute(xml, "urlbase");
                    bugzilla = true;
                } else if (xml.getLocalName().equals("bug")) {
                    readBug(xml, site, input.line(xml.getLocation().getLineNumber()), sink);
                    bugzilla = true;
                } else if (!bugzilla && xml.getLocalName().matches("(?i)html|rss")) {
                    break;
                }
            }
            if (!bugzilla) {
                input.notAnExport(sink, "this is not Bugzilla's XML; from Jira, export JSON or CSV");
            }
        } catch (XMLStreamException e) {
            sink.reject(Xml.place(input, e), Xml.describe(e) + "; the rest of the file was not read");
        }
    }

    private static void readBug(XMLStreamReader xml, String site, String place, Sink sink) throws XMLStreamException {
        String error = Xml.attribute(xml, "error");
        ObjectNode bug = fields(xml);
        if (!error.isEmpty()) {
            sink.reject(place, "Bugzilla did not export bug " + Json.text(bug, "id") + ": " + error);
            return;
        }
        bug.withArrayProperty("keywords");
        bug.put(BugzillaJson.URL_FIELD, site.isEmpty() ? "" : site + "show_bug.cgi?id=" + Json.text(bug, "id"));
        sink.attempt(place, () -> sink.thread(place, BugzillaJson.bug(bug, sink)));
    }

    /** Reads the children of a bug or of a comment under the names that the REST API has for them. */
    private static ObjectNode fields(XMLStreamReader xml) throws XMLStreamException {
        ObjectNode fields = Json.object();
        boolean inBug = xml.getLocalName().equals("bug");
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (!xml.isStartElement()) {
                continue;
            }
            String name = xml.getLocalName();
            if (inBug && name.equals("long_desc")) {
                boolean hidden = Xml.attribute(xml, "isprivate").equals("1");
                fields.withArrayProperty("comments").add(fields(xml).put("is_private", hidden));
                continue;
            }
            switch (name) {
                case "reporter", "who" -> fields.put("creator", person(xml));
                case "assigned_to" -> fields.put(name, person(xml));
                case "group" -> fields.withArrayProperty("groups").add(Xml.text(xml));
                case "keywords" ->
                    Arrays.stream(Xml.text(xml).split(",", -1)).forEach(fields.withArrayProperty(name)::add);
                default -> {
                    String restName = REST_NAMES.get(name);
                    if (restName == null) {
                        Xml.skip(xml);
                    } else {
                        String text = Xml.text(xml);
                        fields.put(restName, name.equals("thetext") ? text : text.strip());
                    }
                }
            }
        }
        return fields;
    }

    private static String person(XMLStreamReader xml) throws XMLStreamException {
        String realName = Xml.attribute(xml, "name");
        String login = Xml.text(xml).strip();
        return realName.isBlank() ? login : realName;
    }
}
