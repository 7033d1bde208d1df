package org.wander.cli;

import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.wander.run.Shell;
import org.wander.text.Words;
import org.wander.verify.Verification;
import org.wander.verify.Verification.Failure;

/** Puts verifications into words, and into JUnit's XML. */
final class VerifyReport {
    private static final String NOT_IN_XML = "[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]";

    private VerifyReport() {}

    static String text(Verification result) {
        return headline(result) + "\n"
                + result.failures().stream().map(VerifyReport::text).collect(Collectors.joining())
                + "  " + result.remark() + "\n";
    }

    private static String headline(Verification result) {
        String verdict = result.failures().isEmpty()
                ? (result.isFinished() ? "passed" : "undecided")
                : Words.count(result.failures().size(), "failure");
        return verdict + " after " + Words.count(result.moves(), "move");
    }

    private static String text(Failure failure) {
        String actions = failure.isReplayable()
                ? "  " + Shell.words(failure.actions()) + "\n"
                : "  From no state of the model: " + Shell.words(failure.actions()) + "\n    read: "
                        + failure.readings().stream().map(Shell::words).collect(Collectors.joining(", ")) + "\n";
        return actions + "    the model reads " + Shell.words(failure.expected()) + "\n    the world reads "
                + Shell.words(failure.actual()) + "\n";
    }

    /** One test case for each robot, by name. */
    static String junit(String suite, Map<String, Verification> results) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            xml.writeStartDocument("UTF-8", "1.0");
            xml.writeStartElement("testsuite");
            xml.writeAttribute("name", legal(suite));
            xml.writeAttribute("tests", Integer.toString(results.size()));
            for (String kind : List.of("failure", "error")) {
                long count = results.values().stream()
                        .map(VerifyReport::element)
                        .filter(kind::equals)
                        .count();
                xml.writeAttribute(kind + "s", Long.toString(count));
            }
            for (Map.Entry<String, Verification> result : results.entrySet()) {
                xml.writeStartElement("testcase");
                xml.writeAttribute("classname", legal(suite));
                xml.writeAttribute("name", legal(result.getKey()));
                xml.writeStartElement(element(result.getValue()));
                if (!result.getValue().hasPassed()) {
                    xml.writeAttribute("message", headline(result.getValue()));
                }
                xml.writeCharacters(legal(text(result.getValue())));
                xml.writeEndElement();
                xml.writeEndElement();
            }
            xml.writeEndDocument();
            xml.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException("Writing to a string cannot fail", e);
        }
        return text + "\n";
    }

    private static String element(Verification result) {
        return result.hasPassed() ? "system-out" : (result.failures().isEmpty() ? "error" : "failure");
    }

    private static String legal(String text) {
        return text.replaceAll(NOT_IN_XML, "?");
    }
}
