package gomoku.ui.library.views;

import static gomoku.api.text.Text.tr;

import gomoku.api.library.ResultCounts;
import gomoku.ui.library.model.BookLine;
import gomoku.ui.library.model.Wording;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Labels;
import gomoku.ui.swt.kit.Palette;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/**
 * One row of the Explorer: a move or the sum of them, with its bar, a move of the book, or else a line of words.
 *
 * @param note what stands at the right of a line of words, or beside a move of the book
 * @param blackPercent the win rate of a move of the book
 * @param action what a click or Enter does
 * @param listing what a click on the number of games does
 */
record ExplorerRow(
        String name,
        String note,
        Optional<ResultCounts> counts,
        OptionalInt blackPercent,
        Runnable action,
        Runnable listing) {
    private static final Color DRAWN = new Color(150, 145, 136);

    // In ems from the left.
    private static final double NAME_END = 3.6;
    private static final double GAMES_END = 9.4;
    private static final double NOTE_END = 13;

    private static final int LEAST_BAR = 6;

    static ExplorerRow ofWords(String name, String note, Runnable action) {
        return new ExplorerRow(name, note, Optional.empty(), OptionalInt.empty(), action, action);
    }

    static ExplorerRow ofGames(String name, ResultCounts counts, Runnable action, Runnable listing) {
        return new ExplorerRow(name, "", Optional.of(counts), OptionalInt.empty(), action, listing);
    }

    static ExplorerRow ofBook(BookLine line, Runnable action) {
        return new ExplorerRow(
                line.move().toString(),
                line.note(),
                Optional.empty(),
                OptionalInt.of(line.blackPercent()),
                action,
                action);
    }

    boolean hasBar() {
        return counts.isPresent() || blackPercent.isPresent();
    }

    static boolean isOnTheNumber(int x, int em) {
        return x >= NAME_END * em && x < GAMES_END * em;
    }

    String inWords() {
        if (blackPercent.isPresent()) {
            return Wording.joined(
                    tr("{0}: by the engine's book, Black's win rate is {1}%", name, blackPercent.getAsInt()), note);
        }
        return counts.map(all -> tr(
                        "{0}: {1}. Black won {2}, White won {3}, {4} drawn.",
                        name, Wording.games(all.games()), all.black(), all.white(), all.draws()))
                .orElseGet(() -> Wording.joined(name, note));
    }

    static void paintHeadings(GC gc, Rectangle room, Fonts fonts) {
        int em = fonts.em();
        int gamesEnd = (int) (GAMES_END * em);
        gc.setFont(fonts.small());
        gc.setForeground(Palette.faintInk());
        Labels.draw(gc, tr("Move"), em / 2, room.height / 2, gamesEnd);
        Labels.drawRight(gc, tr("Games"), gamesEnd - em / 2, room.height / 2);
        Labels.drawCentred(gc, tr("Black · Draw · White"), (gamesEnd + room.width - em / 2) / 2, room.height / 2);
    }

    void paint(GC gc, Rectangle room, Fonts fonts) {
        int em = fonts.em();
        int middle = room.y + room.height / 2;
        int right = room.width - em / 2;
        gc.setFont(fonts.plain());
        if (blackPercent.isPresent()) {
            paintBookMove(gc, room, fonts, blackPercent.getAsInt());
            return;
        }
        if (counts.isEmpty()) {
            gc.setForeground(Palette.faintInk());
            int taken = Labels.drawRight(gc, Labels.line(note), right, middle);
            gc.setForeground(Palette.ink());
            Labels.draw(gc, name, em / 2, middle, Math.max(em, right - taken - em));
            return;
        }
        int gamesEnd = (int) (GAMES_END * em);
        gc.setForeground(Palette.accent());
        Labels.drawRight(gc, Wording.number(counts.get().games()) + " ›", gamesEnd - em / 2, middle);
        gc.setFont(fonts.bold());
        gc.setForeground(Palette.ink());
        Labels.draw(gc, name, em / 2, middle, gamesEnd);
        gc.setFont(fonts.small());
        paintBar(gc, new Rectangle(gamesEnd, room.y + 3, right - gamesEnd, room.height - 7), counts.get());
    }

    private void paintBookMove(GC gc, Rectangle room, Fonts fonts, int black) {
        int em = fonts.em();
        int middle = room.y + room.height / 2;
        int nameEnd = (int) (NAME_END * em);
        int right = room.width - em / 2;
        int barStart = Math.max(nameEnd, Math.min((int) (NOTE_END * em), right - LEAST_BAR * em));
        gc.setFont(fonts.bold());
        gc.setForeground(Palette.ink());
        Labels.draw(gc, name, em / 2, middle, nameEnd);
        gc.setFont(fonts.small());
        gc.setForeground(Palette.faintInk());
        Labels.draw(gc, note, nameEnd, middle, Math.max(em, barStart - nameEnd - em / 2));
        paintBar(
                gc,
                new Rectangle(barStart, room.y + 3, right - barStart, room.height - 7),
                new ResultCounts(100, black, 100 - black, 0));
    }

    /** Black, draw and White, as shares of the games whose result is known. */
    private static void paintBar(GC gc, Rectangle bar, ResultCounts counts) {
        int[] parts = {counts.black(), counts.draws(), counts.white()};
        Color[] grounds = {Palette.isDark() ? Palette.SLATE : Palette.ON_WHITE, DRAWN, Palette.ON_BLACK};
        Color[] inks = {Palette.ON_BLACK, Palette.SLATE, Palette.ON_WHITE};
        double known = parts[0] + parts[1] + parts[2];
        int sum = 0;
        int from = 0;
        for (int i = 0; i < parts.length && known > 0; i++) {
            sum += parts[i];
            int to = (int) Math.round(bar.width * sum / known);
            gc.setBackground(grounds[i]);
            gc.fillRectangle(bar.x + from, bar.y, to - from, bar.height);
            String share = Math.round(100.0 * parts[i] / known) + "%";
            if (gc.stringExtent(share).x + 4 < to - from) {
                gc.setForeground(inks[i]);
                Labels.drawCentred(gc, share, bar.x + (from + to) / 2, bar.y + bar.height / 2);
            }
            from = to;
        }
        gc.setForeground(Palette.twig());
        gc.drawRectangle(bar);
    }
}
