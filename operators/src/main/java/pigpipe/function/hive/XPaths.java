package pigpipe.function.hive;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Objects;
import javax.xml.XMLConstants;
import javax.xml.namespace.QName;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;
import pigpipe.data.Bag;

/** Hive's functions of XML. A document cannot make them read any file or address. */
final class XPaths {
  private XPaths() {}

  static Bag xpath(String xml, String path) {
    var values = new ArrayList<String>();
    NodeList nodes = (NodeList) evaluate(xml, path, XPathConstants.NODESET);
    for (int i = 0; nodes != null && i < nodes.getLength(); i++) {
      values.add(nodes.item(i).getNodeValue());
    }
    values.removeIf(Objects::isNull);
    return HiveCollections.arrayOf(values);
  }

  static @Nullable Object xpathString(String xml, String path) {
    return evaluate(xml, path, XPathConstants.STRING);
  }

  static @Nullable Object xpathBoolean(String xml, String path) {
    return evaluate(xml, path, XPathConstants.BOOLEAN);
  }

  static @Nullable Object xpathDouble(String xml, String path) {
    return evaluate(xml, path, XPathConstants.NUMBER);
  }

  private static @Nullable Object evaluate(String xml, String path, QName result) {
    if (xml.isEmpty() || path.isEmpty()) {
      return null;
    }
    try {
      var factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      var builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return XPathFactory.newDefaultInstance()
          .newXPath()
          .evaluate(path, builder.parse(new InputSource(new StringReader(xml))), result);
    } catch (ParserConfigurationException
        | SAXException
        | IOException
        | XPathExpressionException e) {
      throw new IllegalArgumentException(String.valueOf(e.getMessage()), e);
    }
  }
}
