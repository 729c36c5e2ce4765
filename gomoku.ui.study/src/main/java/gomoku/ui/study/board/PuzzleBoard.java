package gomoku.ui.study.board;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Scene;
import gomoku.study.RuledPosition;
import gomoku.study.puzzles.PuzzleSession;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** The present puzzle: a click is the user's try, and the moves since its start are numbered. */
public record PuzzleBoard(Supplier<PuzzleSession> puzzles, BoardService boards) implements BoardModel {
    @Override
    public Optional<Scene> scene() {
        PuzzleSession session = puzzles.get();
        RuledPosition shown = session.position();
        Referee referee = shown.refereeOrPlain(boards);
        GameState state = GameState.of(shown.position());
        return Optional.of(Scene.builder(shown.ruleId(), state)
                .decision(referee.decision(state).filter(due -> session.stage() == PuzzleSession.Stage.TO_MOVE))
                .forbidden(referee.forbidden(state))
                .numberedFrom(session.puzzle().start().position().moveCount())
                .build());
    }

    @Override
    public Optional<GameRecord> record() {
        return Optional.of(puzzles.get().position().record());
    }

    @Override
    public String title() {
        return Heading.of(puzzles.get()).forWindow();
    }

    @Override
    public String tip() {
        return tr("Any move that keeps a forced win is right. Up and Down go to other puzzles.");
    }

    @Override
    public String status() {
        return puzzles.get().verdict();
    }

    @Override
    public List<Map.Entry<String, String>> keys() {
        return List.of(Map.entry("↑, ↓", tr("Go to another puzzle")), Map.entry("Esc", tr("Retry")));
    }

    @Override
    public void choose(Point point, boolean withShift) {
        puzzles.get().play(point);
    }

    @Override
    public void navigate(Navigation step) {
        PuzzleSession session = puzzles.get();
        switch (step) {
            case UP -> session.goTo(session.index() - 1);
            case DOWN -> session.goTo(session.index() + 1);
            case ESCAPE -> session.tryAgain();
            default -> {}
        }
    }
}
