package gomoku.records.picture;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A canvas that collects SVG elements. */
final class SvgCanvas implements Canvas {
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF]");

    private final int width;
    private final int height;
    private final Set<String> definitions = new LinkedHashSet<>();
    private final StringBuilder elements = new StringBuilder();

    SvgCanvas(int width, int height) {
        this.width = width;
        this.height = height;
    }

    String document(String title) {
        return String.format(Locale.ROOT, """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%5$d" viewBox="0 0 %1$d %5$d" role="img">
                <title>%2$s</title>
                <defs>
                %3$s
                </defs>
                %4$s</svg>
                """, width, escape(title), String.join("\n", definitions), elements, height);
    }

    @Override
    public void background(int from, int to) {
        definitions.add("<linearGradient id=\"board\" x2=\"1\" y2=\"1\">" + stop(0, from, 1) + stop(1, to, 1)
                + "</linearGradient>");
        add(String.format(Locale.ROOT, "<rect width=\"%d\" height=\"%d\" fill=\"url(#board)\"/>", width, height));
    }

    @Override
    public void disc(Spot centre, double radius, int colour) {
        circle(centre, radius, Colours.hex(colour));
    }

    @Override
    public void ball(Spot centre, double radius, Shading shading) {
        double light = (1 - Shading.LIGHT_OFFSET) / 2;
        definitions.add(String.format(
                Locale.ROOT,
                "<radialGradient id=\"%s\" cx=\"%.3f\" cy=\"%<.3f\" r=\"%.3f\">%s%s</radialGradient>",
                shading.name(),
                light,
                Shading.REACH / 2,
                stop(0, shading.lit(), 1),
                stop(1, shading.shaded(), 1)));
        circle(centre, radius, "url(#" + shading.name() + ")");
    }

    @Override
    public void shadow(Spot centre, double radius) {
        definitions.add("<radialGradient id=\"shadow\">" + stop(1 - SHADOW_BLUR, 0, SHADOW_OPACITY) + stop(1, 0, 0)
                + "</radialGradient>");
        circle(centre, radius, "url(#shadow)");
    }

    @Override
    public void strokes(List<List<Spot>> paths, double weight, int colour) {
        String data = paths.stream()
                .map(path -> path.stream()
                        .map(spot -> String.format(Locale.ROOT, "%.1f,%.1f", spot.x(), spot.y()))
                        .collect(Collectors.joining(" ", "M", "")))
                .collect(Collectors.joining());
        add(String.format(
                Locale.ROOT,
                "<path d=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%.1f\" stroke-linecap=\"round\""
                        + " stroke-linejoin=\"round\"/>",
                data,
                Colours.hex(colour),
                weight));
    }

    /** The reader's font may be another, so the text is held by its middle. */
    @Override
    public void text(Lettering line, Spot start, int colour) {
        add(String.format(
                Locale.ROOT,
                "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" font-family=\"sans-serif\" font-weight=\"%s\""
                        + " text-anchor=\"middle\" fill=\"%s\">%s</text>",
                start.x() + line.width() / 2,
                start.y(),
                line.size(),
                line.bold() ? "bold" : "normal",
                Colours.hex(colour),
                escape(line.text())));
    }

    private void circle(Spot centre, double radius, String fill) {
        add(String.format(
                Locale.ROOT,
                "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>",
                centre.x(),
                centre.y(),
                radius,
                fill));
    }

    private void add(String element) {
        elements.append(element).append('\n');
    }

    private static String stop(double offset, int colour, double opacity) {
        return String.format(
                Locale.ROOT,
                "<stop offset=\"%.2f\" stop-color=\"%s\" stop-opacity=\"%.2f\"/>",
                offset,
                Colours.hex(colour),
                opacity);
    }

    private static String escape(String text) {
        return NOT_XML.matcher(text)
                .replaceAll(" ")
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;");
    }
}
