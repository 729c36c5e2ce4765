package gomoku.ui.study;

import gomoku.api.Subscription;
import gomoku.api.board.Point;
import gomoku.api.format.RecordFile;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Games;
import gomoku.api.game.Snapshot;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.ui.BoardModel;
import gomoku.api.ui.Navigation;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Scene;
import gomoku.api.ui.Selection;
import gomoku.api.ui.Workbench;
import gomoku.support.Listeners;
import gomoku.support.ui.MessageStack;
import gomoku.testkit.ManualUiThread;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** As much of a workbench as works without a display: the perspectives, the selection and the user's game. */
final class HeadlessWorkbench implements Selection {
    final ManualUiThread ui = new ManualUiThread();
    final MessageStack messages = new MessageStack(ui);
    final List<Point> pointedAt = new ArrayList<>();
    final List<Perspective> perspectives = new ArrayList<>();
    Optional<RecordFile> gameFile = Optional.empty();
    Game game;

    private final Games games;
    private final Listeners<Runnable> listeners = new Listeners<>();
    private String shown = Perspective.PLAY;

    HeadlessWorkbench(Games games) {
        this.games = games;
        game = games.start(betweenPeople().build()).value();
    }

    private static GameSettings.Builder betweenPeople() {
        return GameSettings.DEFAULT.toBuilder().player(Seat.SECOND, GameSettings.HUMAN);
    }

    @SuppressWarnings("unchecked")
    Workbench workbench() {
        return (Workbench) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Workbench.class},
                (proxy, method, arguments) -> switch (method.getName()) {
                    case "uiThread" -> ui;
                    case "messages" -> messages;
                    case "selection" -> this;
                    case "perspective" -> shown;
                    case "game" -> Optional.of(game);
                    case "snapshot", "ownSnapshot" -> Optional.of(game.snapshot());
                    case "subscribe" -> listeners.add((Runnable) arguments[0]);
                    case "pointAt" -> pointedAt.add((Point) arguments[0]);
                    case "showPerspective" -> show((String) arguments[0]);
                    case "refresh", "showView", "focusBoard" -> show(shown);
                    case "open" -> open((GameRecord) arguments[0], (UnaryOperator<GameSettings.Builder>) arguments[1]);
                    default -> throw new UnsupportedOperationException(method.getName());
                });
    }

    private String show(String id) {
        shown = id;
        listeners.tell(Runnable::run);
        return id;
    }

    private String open(GameRecord record, UnaryOperator<GameSettings.Builder> conditions) {
        game.close();
        game = games.open(record, conditions.apply(betweenPeople()).build()).value();
        return show(Perspective.PLAY);
    }

    /** The shown perspective's own board. */
    Optional<BoardModel> board() {
        return perspectives.stream()
                .filter(each -> each.id().equals(shown))
                .findFirst()
                .flatMap(Perspective::board);
    }

    @Override
    public Optional<Scene> scene() {
        Snapshot now = game.snapshot();
        return board().flatMap(BoardModel::scene)
                .or(() -> Optional.of(
                        Scene.builder(now.settings().ruleId(), now.state()).build()));
    }

    @Override
    public Optional<GameRecord> record() {
        return board().flatMap(BoardModel::record)
                .or(() -> Optional.of(game.snapshot().record()));
    }

    @Override
    public Optional<RecordFile> file() {
        return board().map(BoardModel::file).orElse(gameFile);
    }

    @Override
    public void navigate(Navigation step) {
        board().ifPresent(board -> board.navigate(step));
    }

    @Override
    public void play(Action action) {
        Snapshot now = game.snapshot();
        board().ifPresentOrElse(
                        board -> board.play(action, false),
                        () -> game.act(now.personToAct().orElseThrow(), now.token(), action)
                                .join()
                                .value());
        show(shown);
    }

    @Override
    public Subscription subscribe(Consumer<Scene> listener) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void goTo(int actionCount) {
        throw new UnsupportedOperationException();
    }
}
