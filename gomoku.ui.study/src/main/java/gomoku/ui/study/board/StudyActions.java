package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.format.ReadOptions;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Selection;
import gomoku.api.ui.Workbench;
import gomoku.study.RuledPosition;
import gomoku.study.editor.PositionEditor;
import gomoku.study.notebook.Study;
import java.util.Optional;

/** The ways into the study's perspectives and out of them. Only playing on touches the game. */
public final class StudyActions {
    private final Workbench workbench;
    private final Study study;
    private final PositionEditor editor;

    public StudyActions(Workbench workbench, Study study, PositionEditor editor) {
        this.workbench = workbench;
        this.study = study;
        this.editor = editor;
    }

    /** The position on the board, in any perspective. */
    public static Optional<RuledPosition> shown(Selection selection) {
        return selection.scene().map(scene -> new RuledPosition(scene.ruleId(), scene.position()));
    }

    /** A file that names no rule or size is taken to have those on the board. */
    public static ReadOptions readOptions(Selection selection) {
        return shown(selection)
                .map(shown -> ReadOptions.DEFAULTS.assuming(shown.ruleId(), shown.size()))
                .orElse(ReadOptions.DEFAULTS);
    }

    /** Studies a copy of the game on the board, and then runs the sequel. */
    public void studyGame(Runnable sequel) {
        workbench.selection().record().ifPresent(shown -> {
            // A game that is being looked back through is copied whole, with its result.
            GameRecord whole = workbench
                    .snapshot()
                    .filter(game -> workbench.perspective().equals(Perspective.PLAY))
                    .map(Snapshot::record)
                    .orElse(shown);
            study.openGame(whole, shown.head(), workbench.selection().file(), resumeAnd(sequel));
        });
    }

    /** Makes a new study of the position that the editor or the puzzle shows, and then runs the sequel. */
    public void studyPosition(Runnable sequel) {
        shown(workbench.selection())
                .ifPresent(position -> study.open(position.record(), Optional.empty(), resumeAnd(sequel)));
    }

    /** Starts a new study on the empty board, under the same rules. */
    public void startAfresh() {
        shown(workbench.selection())
                .ifPresent(now -> study.open(
                        GameRecord.builder(now.size(), now.ruleId()).build(), Optional.empty(), this::resume));
    }

    /** Whether choosing Study should take up the study that there is, and not copy the game on the board. */
    boolean prefersToResume() {
        boolean hasGame = workbench
                .selection()
                .record()
                .filter(game -> !game.root().children().isEmpty() || !study.canResume())
                .isPresent();
        return study.hasOwnWork() || !hasGame || StudyPerspective.ALL.contains(workbench.perspective());
    }

    public boolean canResume() {
        return study.canResume();
    }

    public void resume() {
        workbench.showPerspective(Perspective.STUDY);
    }

    private Runnable resumeAnd(Runnable sequel) {
        return () -> {
            resume();
            sequel.run();
        };
    }

    /** Opens the position editor on the position that the board shows. */
    public void edit() {
        boolean displaced =
                shown(workbench.selection()).filter(editor::reopenOn).isPresent();
        workbench.showPerspective(StudyPerspective.EDITOR);
        if (displaced) {
            workbench.messages().inform(tr("Undo brings back the position that you set up before."));
        }
    }

    /** Starts a game from the position on the board, with the user holding that colour. */
    public void playOn(Colour mine, String opponentId) {
        workbench.selection().record().ifPresent(shown -> {
            GameRecord record = GameRecord.builder(shown.size(), shown.ruleId())
                    .opening(shown.openingId())
                    .root(Node.chain(
                            shown.line().stream().map(StudyActions::bare).toList()))
                    .build();
            workbench.open(record, conditions -> conditions.player(record.seatOf(mine.other()), opponentId));
        });
    }

    private static Node bare(Node node) {
        Node step = node.action()
                .map(action ->
                        node.colour().map(colour -> Node.of(action, colour)).orElseGet(() -> Node.of(action)))
                .orElse(Node.EMPTY);
        return node.setUp().map(step::withSetUp).orElse(step);
    }
}
