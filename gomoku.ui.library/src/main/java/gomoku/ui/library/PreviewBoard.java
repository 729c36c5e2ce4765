package gomoku.ui.library;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Scene;
import gomoku.ui.library.model.GameBrowser;
import gomoku.ui.library.model.GamePreview;
import gomoku.ui.library.model.Wording;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The library's board. It steps through the chosen game, and a click tries a move without changing the game. */
record PreviewBoard(GameBrowser browser, BoardService boards, Messages messages) implements BoardModel {
    @Override
    public Optional<Scene> scene() {
        GamePreview preview = browser.preview();
        GameState state = preview.state();
        Referee referee = preview.referee(boards);
        return Optional.of(Scene.builder(preview.record().ruleId(), state)
                .decision(referee.decision(state))
                .forbidden(referee.forbidden(state))
                .marks(preview.node().marks())
                .numberedFrom(0)
                .build());
    }

    @Override
    public Optional<GameRecord> record() {
        GamePreview preview = browser.preview();
        return Optional.of(preview.record().toBuilder().head(preview.cursor()).build());
    }

    @Override
    public String title() {
        return browser.preview().facts().map(Wording::players).orElse(tr("Library"));
    }

    @Override
    public String tip() {
        return tr("The arrow keys go through moves and games. Click to try a move; F2 studies.");
    }

    @Override
    public String status() {
        return title() + ", "
                + tr("Move {0}", browser.preview().state().position().moveCount());
    }

    @Override
    public List<Map.Entry<String, String>> keys() {
        return List.of(
                Map.entry("←, →", tr("Step through the game")),
                Map.entry("↑, ↓", tr("Show the previous or the next game")),
                Map.entry("Home, End", tr("Go to the ends of the game")),
                Map.entry("Esc", tr("Return to the game from the moves that you tried")));
    }

    @Override
    public void choose(Point point, boolean withShift) {
        play(Action.place(point), withShift);
    }

    @Override
    public void play(Action action, boolean withShift) {
        Ruling<GamePreview> next = browser.preview().play(boards, action);
        if (next.isAccepted()) {
            browser.setPreview(next.value());
        } else {
            messages.refuse(next.refusal());
        }
    }

    @Override
    public void navigate(Navigation step) {
        GamePreview preview = browser.preview();
        switch (step) {
            case BACK -> browser.setPreview(preview.at(preview.cursor() - 1));
            case FORWARD -> browser.setPreview(preview.at(preview.cursor() + 1));
            case START -> browser.setPreview(preview.at(0));
            case END -> browser.setPreview(preview.at(Integer.MAX_VALUE));
            case UP -> browser.step(-1);
            case DOWN -> browser.step(1);
            case ESCAPE -> preview.left().ifPresent(browser::setPreview);
            default -> {}
        }
    }

    @Override
    public void goTo(int actionCount) {
        GamePreview preview = browser.preview();
        browser.setPreview(preview.at((int) preview.states().stream()
                .takeWhile(state -> state.actionCount() < actionCount)
                .count()));
    }
}
