package org.boolfault.view;

/** Keeps users' text as text in HTML and SVG. */
public final class Html {
    private Html() {}

    /** Safe between tags and in a quoted attribute. */
    public static String escape(String text) {
        return TextWidth.oneLine(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }
}
