package gomoku.ui.swt.play.progress;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.coach.Progress;
import gomoku.api.coach.Rating;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import gomoku.ui.swt.kit.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** The rating from game to game, in the band of its uncertainty and among the levels. A ring is a game with help. */
final class RatingChart {
    private static final double HEIGHT_IN_EMS = 14;
    private static final int BAND_ALPHA = 50;

    /** With more games than this, their marks would run into each other. */
    private static final int MOST_MARKED = 80;

    /** A game, with the rating as it stood after it. */
    private record Sample(Progress.Played game, Rating rating) {}

    private final Canvas canvas;
    private final Fonts fonts;
    private final List<Sample> samples = new ArrayList<>();
    private List<Catalog.Entry> levels = List.of();
    private Rectangle plot = new Rectangle(0, 0, 1, 1);
    private int least;
    private int most;

    RatingChart(Composite parent) {
        fonts = Fonts.of(parent);
        canvas = Widgets.sizedDrawing(parent, HEIGHT_IN_EMS, this::paint);
        Widgets.describe(
                canvas,
                () -> samples.isEmpty()
                        ? ""
                        : tr(
                                "Chart of your rating, from {0} to {1}",
                                samples.get(0).rating(),
                                samples.get(samples.size() - 1).rating()));
    }

    void show(List<Progress.Played> games, List<Catalog.Entry> ladder) {
        levels = ladder;
        samples.clear();
        Optional<Rating> standing = Optional.empty();
        for (Progress.Played game : games) {
            standing = game.rating().isPresent() ? game.rating() : standing;
            standing.ifPresent(rating -> samples.add(new Sample(game, rating)));
        }
        least = samples.stream().mapToInt(sample -> edge(sample, -1)).min().orElse(0);
        most = samples.stream().mapToInt(sample -> edge(sample, 1)).max().orElse(1);
        Widgets.setShown(canvas, !samples.isEmpty());
        canvas.redraw();
    }

    private static int edge(Sample sample, int side) {
        return sample.rating().value() + side * sample.rating().margin();
    }

    private void paint(GC gc, Rectangle room) {
        if (samples.isEmpty()) {
            return;
        }
        int em = fonts.em();
        gc.setBackground(Palette.card());
        gc.fillRoundRectangle(0, 0, room.width, room.height, em, em);
        gc.setFont(fonts.small());
        int names = levels.stream()
                .mapToInt(level -> gc.stringExtent(level.name()).x)
                .max()
                .orElse(0);
        plot = new Rectangle(4 * em, em, room.width - 6 * em - names, room.height - 3 * em);
        axes(gc);

        gc.setBackground(Palette.accent());
        gc.setAlpha(BAND_ALPHA);
        gc.fillPolygon(IntStream.concat(curve(1, false), curve(-1, true)).toArray());
        gc.setAlpha(255);
        gc.setForeground(Palette.accent());
        gc.setLineWidth(2);
        gc.drawPolyline(curve(0, false).toArray());
        for (int i = samples.size() > MOST_MARKED ? samples.size() - 1 : 0; i < samples.size(); i++) {
            int x = x(i);
            int y = y(edge(samples.get(i), 0));
            gc.setBackground(samples.get(i).game().hadHelp() ? Palette.card() : Palette.accent());
            gc.fillOval(x - 4, y - 4, 8, 8);
            gc.drawOval(x - 4, y - 4, 8, 8);
        }
    }

    private void axes(GC gc) {
        int em = fonts.em();
        int right = plot.x + plot.width;
        gc.setForeground(Palette.faintInk());
        gc.setBackground(Palette.rule());
        for (Catalog.Entry level : levels) {
            int rating = level.rating().orElseThrow();
            if (rating >= least && rating <= most) {
                gc.fillRectangle(plot.x, y(rating), plot.width, 1);
                Labels.drawRight(gc, String.valueOf(rating), plot.x - em * 2 / 3, y(rating));
                Labels.draw(gc, level.name(), right + em, y(rating), Integer.MAX_VALUE);
            }
        }
        int foot = plot.y + plot.height + em;
        Labels.draw(gc, samples.get(0).game().begun().toLocalDate().toString(), plot.x, foot, plot.width);
        Labels.drawRight(
                gc, samples.get(samples.size() - 1).game().begun().toLocalDate().toString(), right, foot);
    }

    /** The x and y of the rating, or of an edge of its band. A single game's stretches across the chart. */
    private IntStream curve(int side, boolean backwards) {
        int last = Math.max(1, samples.size() - 1);
        return IntStream.rangeClosed(0, last)
                .map(i -> backwards ? last - i : i)
                .flatMap(i -> IntStream.of(
                        plot.x + plot.width * i / last, y(edge(samples.get(Math.min(i, samples.size() - 1)), side))));
    }

    private int x(int index) {
        return plot.x + (samples.size() == 1 ? plot.width : plot.width * index / (samples.size() - 1));
    }

    private int y(int rating) {
        return plot.y + plot.height * (most - rating) / (most - least);
    }
}
