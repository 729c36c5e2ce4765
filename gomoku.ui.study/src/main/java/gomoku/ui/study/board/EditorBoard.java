package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Scene;
import gomoku.study.RuledPosition;
import gomoku.study.analysis.BoardAnalysis;
import gomoku.study.editor.PositionEditor;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The position that is being set up: a click adds or removes a stone. */
public record EditorBoard(PositionEditor editor, BoardService boards, BoardAnalysis analysis) implements BoardModel {
    @Override
    public Optional<Scene> scene() {
        RuledPosition edited = editor.position();
        Referee referee = edited.refereeOrPlain(boards);
        GameState state = referee.start(edited.position());
        return Optional.of(Scene.builder(edited.ruleId(), state)
                .forbidden(referee.forbidden(state))
                .build());
    }

    @Override
    public Optional<GameRecord> record() {
        return Optional.of(editor.position().record());
    }

    @Override
    public String title() {
        return Heading.ofEditor(scene().orElseThrow().position()).forWindow();
    }

    @Override
    public String tip() {
        return analysis.tip().orElse(tr("Click to add or remove a stone. Right-click to add one of the other colour."));
    }

    @Override
    public List<Map.Entry<String, String>> keys() {
        return List.of(Map.entry("Shift+Enter", tr("Play the other side's stone")));
    }

    @Override
    public void choose(Point point, boolean withShift) {
        if (!analysis.choose(point)) {
            editor.toggle(point, withShift);
        }
    }

    @Override
    public void navigate(Navigation step) {
        analysis.navigate(step);
    }

    @Override
    public List<MenuEntry> chooseSecondary(Point point) {
        editor.toggle(point, true);
        return List.of();
    }

    @Override
    public void hover(Optional<Point> point) {
        analysis.hover(point);
    }
}
