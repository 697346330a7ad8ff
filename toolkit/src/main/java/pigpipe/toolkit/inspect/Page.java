package pigpipe.toolkit.inspect;

import java.util.List;

/**
 * One HTML page that needs no other file and runs no script. All text that it is given stays text.
 */
final class Page {
  private static final String HEAD =
      """
    <!DOCTYPE html>
    <html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <style>
    :root { color-scheme: light dark; --line: #8a94a0; --box: #8a94a01f; --alert: #c2570c; }
    body { font: 15px/1.45 system-ui, sans-serif; margin: 2em auto; max-width: 72em; padding: 0 1em; }
    h3 { margin: 1.8em 0 .3em; }
    p { margin: .4em 0; }
    a { color: inherit; }
    pre { background: var(--box); margin: .4em 0; padding: .5em .8em; white-space: pre-wrap; overflow-wrap: anywhere; }
    .alert { border-left: 4px solid var(--alert); padding: .2em .8em; }
    .wide { overflow-x: auto; margin: .5em 0; }
    table { border-collapse: collapse; font-size: 13px; }
    th, td { border: 1px solid var(--line); padding: .15em .6em; text-align: left; white-space: pre; }
    th { background: var(--box); }
    th small { display: block; font-weight: normal; }
    svg text { fill: CanvasText; font: 12px ui-monospace, monospace; }
    svg .name { font-weight: bold; }
    svg rect { fill: var(--box); stroke: var(--line); }
    svg rect.alert { stroke: var(--alert); stroke-width: 3; }
    svg path { fill: none; stroke: var(--line); stroke-width: 1.5; }
    svg path.scalar { stroke-dasharray: 4 3; }
    </style>
    """;

  private final StringBuilder html = new StringBuilder(HEAD);

  Page(String title) {
    add("title", title);
    html.append("</head><body>\n");
    add("h1", title);
  }

  Page add(String tag, String text) {
    html.append("<" + tag + ">" + escape(text) + "</" + tag + ">\n");
    return this;
  }

  /** A heading that links can lead to. */
  Page section(String id, String text) {
    html.append("<h3 id=\"" + escape(id) + "\">" + escape(text) + "</h3>\n");
    return this;
  }

  /** A warning, which links to a section unless {@code id} is empty. */
  Page alert(String id, String text) {
    html.append("<p class=\"alert\">" + link(id, escape(text)) + "</p>\n");
    return this;
  }

  Page picture(Picture picture) {
    html.append("<div class=\"wide\">" + picture.svg() + "</div>\n");
    return this;
  }

  Page table(Table table) {
    html.append("<div class=\"wide\"><table>\n<tr>");
    for (int i = 0; i < table.names().size(); i++) {
      html.append(
          "<th>"
              + escape(table.names().get(i))
              + (table.types().isEmpty() ? "" : "<small>" + table.types().get(i) + "</small>")
              + "</th>");
    }
    for (List<String> row : table.rows()) {
      html.append("</tr>\n<tr>");
      for (String cell : row) {
        html.append("<td>" + escape(cell) + "</td>");
      }
    }
    html.append("</tr>\n</table></div>\n");
    return this;
  }

  String html() {
    return html + "</body></html>\n";
  }

  static String link(String id, String html) {
    return id.isEmpty() ? html : "<a href=\"#" + escape(id) + "\">" + html + "</a>";
  }

  static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
