package gomoku.records.picture;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.PathIterator;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;

/** One A4 page of a PDF file, measured in points from its upper left corner. It is for print, and so has no shading. */
final class PdfCanvas implements Canvas {
    static final double WIDTH = 595.28;
    static final double HEIGHT = 841.89;

    /** That of every letter in Courier, in type sizes. */
    private static final double HIDDEN_LETTER_WIDTH = 0.6;

    private final StringBuilder content = new StringBuilder();

    PdfCanvas() {
        add("cm 1 J 1 j", 1, 0, 0, -1, 0, HEIGHT);
    }

    String content() {
        return content.toString();
    }

    /** Draws something that has its own origin and units. */
    void place(Spot origin, double scale, Runnable drawing) {
        add("q");
        add("cm", scale, 0, 0, scale, origin.x(), origin.y());
        drawing.run();
        add("Q");
    }

    @Override
    public void background(int from, int to) {}

    @Override
    public void disc(Spot centre, double radius, int colour) {
        fill(new Ellipse2D.Double(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), colour);
    }

    @Override
    public void ball(Spot centre, double radius, Shading shading) {
        disc(centre, radius, shading.shaded());
    }

    @Override
    public void shadow(Spot centre, double radius) {}

    @Override
    public void strokes(List<List<Spot>> paths, double width, int colour) {
        add("G", grey(colour));
        add("w", width);
        for (List<Spot> path : paths) {
            for (int i = 0; i < path.size(); i++) {
                add(i == 0 ? "m" : "l", path.get(i).x(), path.get(i).y());
            }
            add("S");
        }
    }

    /** The letters are shapes, so that they print alike everywhere. Hidden text over them lets a reader search and copy. */
    @Override
    public void text(Lettering line, Spot start, int colour) {
        line.outline(start)
                .ifPresentOrElse(shape -> fill(shape, colour), () -> StrokeFont.substitute(this, line, start, colour));
        int letters = line.text().length();
        add("/Span << /ActualText " + string(line.text()) + " >> BDC BT 3 Tr /Hidden 1 Tf");
        add("Tm", line.width() / (HIDDEN_LETTER_WIDTH * letters), 0, 0, -line.size(), start.x(), start.y());
        add("<" + HexFormat.of().formatHex(ascii(line.text())) + "> Tj ET EMC");
    }

    /** Any text as a PDF string, in which no character has a meaning of its own. */
    static String string(String text) {
        return "<" + HexFormat.of().formatHex(text.getBytes(StandardCharsets.UTF_16)) + ">";
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    private void fill(Shape shape, int colour) {
        add("g", grey(colour));
        double[] p = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(p);
            switch (kind) {
                case PathIterator.SEG_MOVETO -> add("m", p[0], p[1]);
                case PathIterator.SEG_LINETO -> add("l", p[0], p[1]);
                case PathIterator.SEG_QUADTO ->
                    add(
                            "c",
                            (x + 2 * p[0]) / 3,
                            (y + 2 * p[1]) / 3,
                            (p[2] + 2 * p[0]) / 3,
                            (p[3] + 2 * p[1]) / 3,
                            p[2],
                            p[3]);
                case PathIterator.SEG_CUBICTO -> add("c", p);
                default -> add("h");
            }
            int end = kind == PathIterator.SEG_CUBICTO ? 4 : kind == PathIterator.SEG_QUADTO ? 2 : 0;
            x = p[end];
            y = p[end + 1];
        }
        add("f");
    }

    private static double grey(int colour) {
        return (colour >> 8 & 0xFF) / 255.0;
    }

    private void add(String operator, double... operands) {
        for (double operand : operands) {
            content.append(Math.round(1000 * operand) / 1000.0).append(' ');
        }
        content.append(operator).append('\n');
    }
}
