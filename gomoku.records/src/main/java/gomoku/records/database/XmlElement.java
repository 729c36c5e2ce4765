package gomoku.records.database;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.format.FormatException;
import gomoku.api.format.RecordFormat;
import gomoku.records.text.TextSpan;
import gomoku.support.Encodings;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * One element of a database: its attributes, and the text of each child. Elements are parsed one by one, so that
 * damage in one game spares the others, and a game can be read without those before it.
 */
record XmlElement(Map<String, String> fields) {
    /** The exports use HTML's entities without declaring them, and bare ampersands. */
    private static final Pattern STRAY_AMPERSAND =
            Pattern.compile("&(?!(?:amp|lt|gt|quot|apos|#[0-9]{1,7}|#x\\p{XDigit}{1,6});)");

    private static final Pattern NOT_XML = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");
    private static final Pattern DECLARATION = Pattern.compile("<\\?xml[^>]{0,80}encoding=[\"']([^\"']{1,40})");
    private static final Pattern END_OF_GAME = Pattern.compile("</game>");
    private static final Pattern END_OF_LIST = Pattern.compile("(?i)</(?:game\\s*>\\s*</\\w+|games|database)\\s*>");
    private static final int LONGEST_TRAILER = 1000;
    private static final XMLInputFactory PARSERS = parsers();

    /** A span from the start of each element with one of the names to the next, leaving out those in comments. */
    static List<TextSpan> find(RecordFormat.Reading file, String names) throws FormatException {
        Pattern start = Pattern.compile("<(?:!--(?s:.*?)(?:-->|\\z)|((?i:" + names + "))(?=[\\s/>]))");
        return TextSpan.split(file, text(file), start, match -> match.start(1) >= 0);
    }

    /** XML is UTF-8 unless it declares otherwise. A large file shows that by itself, and is not decoded twice. */
    private static String text(RecordFormat.Reading file) {
        String head = TextSpan.head(file);
        Matcher declaration = DECLARATION.matcher(head);
        Charset declared = (declaration.find() ? Encodings.named(declaration.group(1)) : Optional.<Charset>empty())
                .orElse(StandardCharsets.UTF_8);
        return declared.equals(StandardCharsets.UTF_8)
                        && head.length() < file.text().length()
                ? file.text()
                : Encodings.decode(file.bytes(), Optional.of(declared));
    }

    static boolean isNamed(TextSpan element, String name) {
        return element.whole().regionMatches(true, element.from() + 1, name, 0, name.length());
    }

    /** Warns if the file does not end as a list of games does, or closes more games than were found. */
    static void checkComplete(RecordFormat.Reading file, int games) {
        String text = file.text();
        if (!END_OF_LIST.matcher(text).find(Math.max(0, text.length() - LONGEST_TRAILER))) {
            file.warn(tr("The file is cut short, so games may be missing at its end."));
        }
        long lost = END_OF_GAME.matcher(text).results().count() - games;
        if (lost > 0) {
            file.warn(trn(
                    lost,
                    "{0} game is left out, because it has a </game> but no <game>.",
                    "{0} games are left out, because they have a </game> but no <game>."));
        }
    }

    static XmlElement parse(TextSpan span) throws FormatException {
        String mended = span.text().replace("&copy;", "©").replace("&nbsp;", " ");
        mended = NOT_XML.matcher(STRAY_AMPERSAND.matcher(mended).replaceAll("&amp;"))
                .replaceAll(" ");
        try {
            return new XmlElement(fields(PARSERS.createXMLStreamReader(new StringReader(mended))));
        } catch (XMLStreamException malformed) {
            int line = malformed.getLocation() == null
                    ? 1
                    : Math.max(1, malformed.getLocation().getLineNumber());
            throw new FormatException(tr("At line {0}: The XML is not well formed.", span.line() + line - 1));
        }
    }

    /** The attribute or the child of that name; empty text if there is none. */
    String get(String name) {
        return fields.getOrDefault(name, "").strip();
    }

    private static Map<String, String> fields(XMLStreamReader xml) throws XMLStreamException {
        Map<String, String> fields = new HashMap<>();
        xml.nextTag();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            fields.put(xml.getAttributeLocalName(i).toLowerCase(Locale.ROOT), xml.getAttributeValue(i));
        }
        String child = "";
        for (int depth = 1; depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    child = depth++ == 1 ? xml.getLocalName().toLowerCase(Locale.ROOT) : child;
                    fields.computeIfPresent(child, (name, earlier) -> earlier + " ");
                }
                case XMLStreamConstants.END_ELEMENT -> depth--;
                case XMLStreamConstants.CHARACTERS ->
                    fields.merge(depth > 1 ? child : "", xml.getText(), String::concat);
                default -> {}
            }
        }
        return fields;
    }

    private static XMLInputFactory parsers() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_COALESCING, true);
        return factory;
    }
}
