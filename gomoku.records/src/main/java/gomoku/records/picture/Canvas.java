package gomoku.records.picture;

import java.util.List;

/** Something to draw on. Colours are 0xRRGGBB. */
interface Canvas {
    double SHADOW_OPACITY = 0.4;

    /** The outer part of a shadow's radius, over which it fades out. */
    double SHADOW_BLUR = 0.3;

    /** A place on the canvas, with y downwards. */
    record Spot(double x, double y) {
        Spot plus(double right, double down) {
            return new Spot(x + right, y + down);
        }
    }

    /** A disc's colouring, lit from the upper left. */
    record Shading(String name, int lit, int shaded) {
        /** How far up and to the left of the centre the light falls, in radii. */
        static final double LIGHT_OFFSET = 0.35;

        /** The distance from there at which the shade is full, in radii. */
        static final double REACH = 1.2;
    }

    /** Fills the canvas with one colour at the top left that becomes another at the bottom right. */
    void background(int from, int to);

    void disc(Spot centre, double radius, int colour);

    void ball(Spot centre, double radius, Shading shading);

    void shadow(Spot centre, double radius);

    /** Lines through each list of spots, with round ends and joins. */
    void strokes(List<List<Spot>> paths, double width, int colour);

    /** Text from that place on its baseline. */
    void text(Lettering line, Spot start, int colour);
}
