package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.ui.swt.model.Conditions;
import gomoku.ui.swt.model.Mode;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words at the top of the study board's panel and in the window's title. */
public record Heading(String title, String standing, String conditions) {
    public static Heading of(Study study) {
        Situation situation = study.situation();
        Position position = situation.position();
        String rules = Conditions.name(study.desk().catalog().ruleSets(), situation.ruleId()) + " · "
                + Conditions.size(situation.size());
        String standing = position.outcome()
                .map(Outcome::toString)
                .orElse(tr("{0} to move", position.toMove().title()));
        if (study.mode() == Mode.EDIT) {
            return new Heading(tr("Position editor"), standing, rules);
        }
        return study.practice()
                .map(run -> new Heading(
                        run.title(),
                        tr("Number {0} of {1}", run.index() + 1, run.solved().size()),
                        run.puzzle().caption() + " · " + rules))
                .orElseGet(() -> ofNotebook(study.notebook(), standing, rules));
    }

    private static Heading ofNotebook(Notebook notebook, String standing, String rules) {
        Cursor cursor = notebook.cursor();
        GameRecord record = notebook.original();
        String players = Stream.of(Colour.values())
                .map(colour -> record.name(record.seatOf(colour)))
                .filter(name -> !name.isBlank())
                .collect(Collectors.joining(tr(" v ")));
        return new Heading(
                tr("Study"),
                (cursor.moveNumber() == 0 ? "" : tr("Move {0}", cursor.moveNumber()) + " · ") + standing,
                players.isEmpty() ? rules : rules + " · " + players);
    }

    /** Such as "club.sgf* – Study: Move 12 · Black to move"; the star stands for unsaved edits. */
    public static String forWindow(Study study) {
        Heading heading = of(study);
        String file = study.document()
                .fileName()
                .map(name -> name + (study.notebook().hasUnsavedEdits() ? "*" : "") + " – ")
                .orElse("");
        return file + tr("{0}: {1}", heading.title(), heading.standing());
    }

    /** What to do on the board in that mode. */
    public static String tip(Mode mode) {
        return switch (mode) {
            case EDIT -> tr("Click to add or remove a stone. Right-click to add one of the other colour.");
            case PUZZLE -> tr("Any move that keeps a forced win is right. Up and Down go to other puzzles.");
            default -> tr("The arrow keys walk the tree. Click to try a move, right-click to mark a point.");
        };
    }
}
