package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.Budget;
import gomoku.api.app.Catalog;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.ui.Messages;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks the strongest AI what it would do. A hint goes with the position that it is about. */
public final class Hints {
    private static final Duration TIME = Duration.ofSeconds(1);

    /** A moment in a game or a study at which a decision is due. */
    public record Request(String ruleId, Optional<String> openingId, GameState state) {}

    private final BoardService boards;
    private final Catalog catalog;
    private final AnalysisService analysis;
    private final Executor ui;
    private final Messages messages;
    private Optional<Request> request = Optional.empty();
    private Optional<Messages.Message> message = Optional.empty();
    private Optional<Point> point = Optional.empty();
    private @Nullable Analyser working;

    public Hints(BoardService boards, Catalog catalog, AnalysisService analysis, Executor ui, Messages messages) {
        this.boards = boards;
        this.catalog = catalog;
        this.analysis = analysis;
        this.ui = ui;
        this.messages = messages;
    }

    /** Takes in what a hint would be about now, and drops one about anything else. */
    public void follow(Optional<Request> now) {
        if (!now.equals(request)) {
            request = now;
            clear();
        }
    }

    public boolean isAvailable() {
        return request.isPresent();
    }

    /** The point that was suggested here. */
    public Optional<Point> point() {
        return point;
    }

    /** Says the hint, and hands on its point if it has one. */
    public void ask(Consumer<Point> show) {
        if (working != null || request.isEmpty()) {
            return;
        }
        Request asked = request.get();
        int size = asked.state().board().size();
        Optional<Catalog.Entry> strongest = catalog.strongestOpponent(asked.ruleId(), size);
        Ruling<Referee> referee = boards.referee(asked.ruleId(), asked.openingId(), size);
        clear();
        if (strongest.isEmpty()) {
            messages.refuse(tr("No AI that is installed plays these rules, so there is no hint."));
        } else if (referee.isRefused()) {
            messages.refuse(referee.refusal());
        } else {
            ask(analysis.open(strongest.get().id(), AiOptions.DEFAULT), referee.value(), asked.state(), show);
        }
    }

    private void ask(Analyser analyser, Referee referee, GameState state, Consumer<Point> show) {
        working = analyser;
        message = Optional.of(messages.offer(tr("Looking for a hint…")));
        Consumer<Ruling<AnalysisResult>> tell = result -> {
            if (!analyser.equals(working)) {
                return;
            }
            clear();
            if (result.isRefused()) {
                messages.refuse(result.refusal());
            } else {
                Action choice = result.value().choice();
                message = Optional.of(messages.inform(inWords(choice, referee, state)));
                point = choice.point();
                point.ifPresent(show);
            }
        };
        var unused = analyser.analyse(referee, state, Budget.of(TIME)).result().thenAcceptAsync(tell, ui);
    }

    private void clear() {
        message.ifPresent(Messages.Message::withdraw);
        message = Optional.empty();
        point = Optional.empty();
        if (working != null) {
            working.close();
            working = null;
        }
    }

    /** Such as "Hint: j7." or "Hint: Swap: take Black." */
    private static String inWords(Action action, Referee referee, GameState state) {
        return referee.decision(state).stream()
                .flatMap(decision -> decision.choices().stream())
                .filter(choice -> choice.action().equals(action))
                .map(choice -> tr("Hint: choose “{0}”.", choice.label()))
                .findFirst()
                .orElse(tr("Hint: {0}.", action));
    }
}
