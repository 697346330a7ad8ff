package pigpipe.function.piggybank;

import java.io.IOException;
import java.io.StringReader;
import java.net.MalformedURLException;
import java.net.URL;
import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.util.Arrays;
import java.util.Date;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.TimeZone;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPath;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import pigpipe.data.Tuple;
import pigpipe.error.Failure;
import pigpipe.expr.Expr;
import pigpipe.function.Invocation;
import pigpipe.function.Kernels;
import pigpipe.function.NoResult;
import pigpipe.type.Kind;
import pigpipe.type.Names;
import pigpipe.type.Type;

/** Piggybank's functions for web logs and XML. */
final class Web {
  private Web() {}

  static Expr dateExtractor(Invocation call) {
    boolean both = call.settings().size() > 1;
    String read = both ? call.settings().get(0) : "dd/MMM/yyyy:HH:mm:ss Z";
    String written = call.setting(both ? 1 : 0, "yyyy-MM-dd");
    String zone = call.setting(2, "GMT");
    return call.strict(
        Type.CHARARRAY,
        (arguments, context) -> {
          SimpleDateFormat reader = format(read, zone);
          SimpleDateFormat writer = format(written, zone);
          return Kernels.byRow(
                  call.name(),
                  Type.CHARARRAY,
                  values -> writer.format(parse(reader, String.valueOf(values[0]))))
              .apply(arguments, context);
        });
  }

  static String hostExtractor(String url) {
    try {
      return new URL(url).getHost().toLowerCase(Locale.ROOT);
    } catch (MalformedURLException malformed) {
      throw new NoResult("not a URL");
    }
  }

  static Expr xpath(Invocation call) {
    return query(call, Type.CHARARRAY, XPath::evaluate);
  }

  static Expr xpathAll(Invocation call) {
    boolean anyNamespace = !Objects.equals(call.constant(3), false);
    return query(
        call,
        Type.of(Kind.TUPLE),
        (engine, path, document) -> {
          var nodes =
              (NodeList)
                  engine.evaluate(
                      anyNamespace ? byLocalNames(path) : path, document, XPathConstants.NODESET);
          return Tuple.of(
              IntStream.range(0, nodes.getLength()).mapToObj(i -> textOf(nodes.item(i))).toList());
        });
  }

  static SimpleDateFormat format(String pattern, String zone) {
    try {
      var format = new SimpleDateFormat(pattern, Locale.US);
      format.setTimeZone(TimeZone.getTimeZone(zone));
      return format;
    } catch (IllegalArgumentException malformed) {
      throw Failure.usage(
          Names.literal(pattern) + " is not a date pattern: " + malformed.getMessage());
    }
  }

  static Date parse(SimpleDateFormat format, String text) {
    Date date = format.parse(text, new ParsePosition(0));
    if (date == null) {
      throw new NoResult("not a date of the form " + format.toPattern());
    }
    return date;
  }

  private interface Query {
    Object run(XPath engine, String path, Document document) throws XPathExpressionException;
  }

  private static Expr query(Invocation call, Type type, Query query) {
    return call.strict(
        type,
        (arguments, context) -> {
          DocumentBuilder parser = parser();
          XPath engine = XPathFactory.newDefaultInstance().newXPath();
          Kernels.RowFunction select =
              values -> {
                try {
                  return query.run(
                      engine,
                      String.valueOf(values[1]),
                      parser.parse(new InputSource(new StringReader(String.valueOf(values[0])))));
                } catch (SAXException | IOException malformed) {
                  throw new NoResult("not well-formed XML");
                } catch (XPathExpressionException malformed) {
                  throw new NoResult("not an XPath expression");
                }
              };
          return Kernels.byRow(call.name(), type, select).apply(arguments, context);
        });
  }

  /** The data cannot make it read a file or a URL. */
  private static DocumentBuilder parser() {
    try {
      var factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return parser;
    } catch (ParserConfigurationException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  private static String byLocalNames(String path) {
    return Arrays.stream(path.split("/", -1))
        .filter(step -> !step.isEmpty())
        .map(step -> "//*[local-name()='" + step + "']")
        .collect(Collectors.joining());
  }

  /** The text of a node's children, with commas between them. */
  private static String textOf(Node node) {
    var text = new StringJoiner(", ");
    for (Node child = node.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child.getNodeType() == Node.ELEMENT_NODE) {
        text.add(child.hasChildNodes() ? String.valueOf(child.getFirstChild().getNodeValue()) : "");
      } else if (child.getNodeType() == Node.TEXT_NODE) {
        text.add(child.getNodeValue());
      }
    }
    return text.toString();
  }
}
