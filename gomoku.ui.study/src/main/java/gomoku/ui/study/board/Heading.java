package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.study.drill.DrillSession;
import gomoku.study.notebook.Cursor;
import gomoku.study.notebook.Notebook;
import gomoku.study.puzzles.PuzzleSession;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words at the top of the side panel and in the window's title. */
public record Heading(String title, String standing, String details) {
    public static Heading of(Notebook notebook) {
        Cursor cursor = notebook.cursor();
        GameRecord record = notebook.game();
        return new Heading(
                tr("Study"),
                (cursor.moveNumber() == 0 ? "" : tr("Move {0}", cursor.moveNumber()) + " · ")
                        + standing(cursor.state().position()),
                Stream.of(Colour.values())
                        .map(colour -> record.name(record.seatOf(colour)))
                        .filter(name -> !name.isBlank())
                        .collect(Collectors.joining(tr(" v "))));
    }

    public static Heading of(PuzzleSession puzzles) {
        return new Heading(
                puzzles.title(),
                tr("Number {0} of {1}", puzzles.index() + 1, puzzles.solved().size()),
                puzzles.puzzle().caption().toString());
    }

    public static Heading of(DrillSession drills) {
        return new Heading(
                tr("Drill"),
                drills.running()
                        .map(running -> tr("Line {0}", running.drill().lineNumber()))
                        .orElse(""),
                drills.running().map(running -> running.source().name()).orElse(""));
    }

    public static Heading ofEditor(Position position) {
        return new Heading(tr("Position editor"), standing(position), "");
    }

    private static String standing(Position position) {
        return position.outcome()
                .map(Outcome::toString)
                .orElse(tr("{0} to move", position.toMove().title()));
    }

    /** Such as "Study: Move 12 · Black to move". */
    String forWindow() {
        return tr("{0}: {1}", title, standing);
    }
}
