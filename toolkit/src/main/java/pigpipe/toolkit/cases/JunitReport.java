package pigpipe.toolkit.cases;

import java.io.IOException;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import pigpipe.error.Failure;

/** Writes verdicts in the XML that build servers read. */
public final class JunitReport {
  private JunitReport() {}

  public static void write(String suite, List<Verdict> verdicts, Path file) {
    var text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeCharacters("\n");
      xml.writeStartElement("testsuite");
      xml.writeAttribute("name", legal(suite));
      xml.writeAttribute("tests", String.valueOf(verdicts.size()));
      xml.writeAttribute(
          "failures",
          String.valueOf(
              verdicts.stream().filter(each -> !each.passed() && !each.isError()).count()));
      xml.writeAttribute(
          "errors", String.valueOf(verdicts.stream().filter(Verdict::isError).count()));
      for (Verdict verdict : verdicts) {
        write(suite, verdict, xml);
      }
      xml.writeCharacters("\n");
      xml.writeEndDocument();
      xml.close();
      Files.writeString(file, text + "\n");
    } catch (XMLStreamException e) {
      throw new IllegalStateException("a StringWriter cannot fail", e);
    } catch (IOException e) {
      throw Failure.io("write " + file, e);
    }
  }

  private static void write(String suite, Verdict verdict, XMLStreamWriter xml)
      throws XMLStreamException {
    xml.writeCharacters("\n  ");
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", legal(suite));
    xml.writeAttribute("name", legal(verdict.name()));
    xml.writeAttribute("time", BigDecimal.valueOf(verdict.time().toMillis(), 3).toPlainString());
    if (!verdict.passed()) {
      xml.writeStartElement(verdict.isError() ? "error" : "failure");
      xml.writeAttribute("message", legal(verdict.problem().lines().findFirst().orElse("")));
      xml.writeCharacters(legal(verdict.problem()));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  /** XML has no way to hold most control characters, which rows may have. */
  private static String legal(String text) {
    return text.replaceAll("[\\p{Cntrl}\\x{FFFE}\\x{FFFF}&&[^\\t\\n]]", "?");
  }
}
