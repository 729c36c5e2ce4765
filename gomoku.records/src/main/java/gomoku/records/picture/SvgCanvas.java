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

    private final int side;
    private final Set<String> definitions = new LinkedHashSet<>();
    private final StringBuilder elements = new StringBuilder();

    SvgCanvas(int side) {
        this.side = side;
    }

    String document(String title) {
        return String.format(Locale.ROOT, """
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%1$d" viewBox="0 0 %1$d %1$d" role="img">
                <title>%2$s</title>
                <defs>
                %3$s
                </defs>
                %4$s</svg>
                """, side, escape(title), String.join("\n", definitions), elements);
    }

    @Override
    public void background(int from, int to) {
        definitions.add("<linearGradient id=\"board\" x2=\"1\" y2=\"1\">" + stop(0, from, 1) + stop(1, to, 1)
                + "</linearGradient>");
        add(String.format(Locale.ROOT, "<rect width=\"%1$d\" height=\"%1$d\" fill=\"url(#board)\"/>", side));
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
    public void strokes(List<List<Spot>> paths, double width, int colour) {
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
                width));
    }

    @Override
    public boolean foreignText(String text, Spot centre, double height, int colour) {
        add(String.format(
                Locale.ROOT,
                "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%.1f\" font-family=\"sans-serif\" text-anchor=\"middle\""
                        + " fill=\"%s\">%s</text>",
                centre.x(),
                centre.y() + 0.36 * height,
                height,
                Colours.hex(colour),
                escape(text)));
        return true;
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
