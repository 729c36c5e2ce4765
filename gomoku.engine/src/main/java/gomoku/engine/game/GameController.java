package gomoku.engine.game;

import gomoku.api.board.Outcome;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.api.timer.TurnEvent.Kind;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Runs one game: checks each request, and afterwards brings the seats, the clocks and the AIs into line with it. */
final class GameController {
    private static final Optional<Text> DONE = Optional.empty();

    private final GameModel model;
    private final GameContext context;
    private final Proposals proposals;
    private final AiSeats aiSeats;
    private final AiDispatcher dispatcher;
    private Optional<Text> notice = Optional.empty();
    private StateHistory settledHistory;
    private boolean wasOver;

    GameController(GameModel model, GameContext context, Consumer<LoopTask> loop) {
        this.model = model;
        this.context = context;
        proposals = new Proposals(model, text -> notice = Optional.of(text));
        aiSeats = new AiSeats(context.catalog(), context.runner());
        BookExits bookExits = new BookExits(model, text -> notice = Optional.of(text));
        dispatcher = new AiDispatcher(model, aiSeats, proposals, bookExits, loop);
        settledHistory = model.tracker().history();
        wasOver = model.isOver();
    }

    Proposals proposals() {
        return proposals;
    }

    boolean checkFlag(Duration at) {
        return model.checkFlag(at);
    }

    Optional<Text> act(Seat seat, long token, Action action, Duration at) {
        if (status() != Status.PLAYING) {
            return Optional.of(problem().orElse(model.isOver() ? Refusals.OVER : Text.of("The game is paused.")));
        }
        if (token != model.keeper().token()) {
            return Optional.of(Refusals.OUTDATED);
        }
        if (model.decision().filter(due -> due.seat() == seat).isEmpty()) {
            return Optional.of(Text.of("It is {0}'s turn.", model.colourName(seat.other())));
        }
        return model.settings().isHuman(seat) ? model.play(seat, action, at) : Optional.of(Refusals.COMPUTERS_SEAT);
    }

    Optional<Text> offerDraw(Seat seat, Duration at) {
        return canAnswer(seat.other()) ? proposals.offerDraw(seat, at) : problem();
    }

    Optional<Text> redo() {
        return model.canRedo() ? model.redo() : Optional.of(Text.of("There is nothing to redo."));
    }

    Optional<Text> noteHint() {
        if (!model.isOver()) {
            model.noteHint();
        }
        return DONE;
    }

    Optional<Text> setPaused(boolean paused) {
        if (model.isOver()) {
            return Optional.of(Refusals.OVER);
        }
        model.setPaused(paused);
        if (!paused) {
            aiSeats.resetFailures();
        }
        return DONE;
    }

    Optional<Text> adjudicate(Outcome outcome, Duration at) {
        if (model.isOver()) {
            return Optional.of(Refusals.OVER);
        }
        model.end(outcome, at);
        return DONE;
    }

    Optional<Text> change(UnaryOperator<GameSettings.Builder> change) {
        GameSettings old = model.settings();
        GameSettings settings = change.apply(old.toBuilder())
                .size(old.size())
                .opening(old.openingId())
                .timeControl(old.timeControl())
                .autosave(old.autosave())
                .build();
        boolean hasNewRules = !settings.ruleId().equals(old.ruleId());
        List<Seat> reseated = Stream.of(Seat.values())
                .filter(seat -> !settings.player(seat).equals(old.player(seat)))
                .toList();
        Optional<Text> objection = hasNewRules
                ? context.objection(model.data().record(), settings)
                : AiSeats.objection(reseated.stream(), settings, context.catalog());
        if (objection.isEmpty()) {
            model.change(settings);
            if (hasNewRules) {
                aiSeats.clear();
            }
            if (hasNewRules || !reseated.isEmpty()) {
                proposals.lapse();
                dispatcher.forgetThought();
            }
        }
        return objection;
    }

    Optional<Text> reviewPlugins() {
        if (model.reviewPlugins()) {
            // A player may have kept the old rule set, and with it the old bundle.
            aiSeats.clear();
            model.keeper().revoke();
        }
        return DONE;
    }

    /** Follows up whatever has changed, and returns the game as it then stands. */
    Snapshot settle(Duration at) {
        noticeMoves();
        if (model.tracker().referee().isRefused()) {
            aiSeats.clear();
        } else if (!model.isOver()) {
            aiSeats.fill(model.settings(), model.data().series().gameNumber());
            Stream.of(Seat.values()).forEach(this::name);
        }
        if (proposals
                .proposal()
                .filter(offer -> !canAnswer(offer.from().other()))
                .isPresent()) {
            proposals.lapse();
        }
        boolean isPlaying = status() == Status.PLAYING;
        model.setClocks(isPlaying, at);
        dispatcher.dispatch(isPlaying);
        Snapshot snapshot = snapshot();
        notice = Optional.empty();
        return snapshot;
    }

    /** Tells the listeners of the undo/timer service what led to this snapshot. */
    void publishEvents(Snapshot snapshot) {
        model.keeper().publishEvents(snapshot);
    }

    void close(boolean shelve) {
        model.close(shelve);
        Snapshot last = snapshot();
        aiSeats.clear();
        publishEvents(last);
    }

    /** An offer to an AI that has gone or failed would stand for ever. */
    private boolean canAnswer(Seat seat) {
        return model.settings().isHuman(seat) || problem().isEmpty();
    }

    private void noticeMoves() {
        StateHistory history = model.tracker().history();
        boolean hasMoved = !history.equals(settledHistory) && !history.state().equals(settledHistory.state());
        if (hasMoved || wasOver != model.isOver()) {
            proposals.lapse();
        }
        if (hasMoved && history.depth() != settledHistory.depth() + 1) {
            dispatcher.forgetThought();
        }
        if (model.isOver() && !wasOver) {
            model.keeper().note(Kind.OVER, null);
        }
        settledHistory = history;
        wasOver = model.isOver();
    }

    private void name(Seat seat) {
        String given = model.settings().name(seat);
        if (!given.isEmpty() || model.settings().isHuman(seat)) {
            model.rename(seat, given);
        } else {
            aiSeats.name(seat).ifPresent(own -> model.rename(seat, own.in(Language.ENGLISH)));
        }
    }

    private Status status() {
        if (model.isOver()) {
            return Status.OVER;
        }
        if (model.tracker().referee().isRefused()) {
            return Status.SUSPENDED;
        }
        if (aiSeats.vacancy().isPresent()) {
            return Status.SEAT_VACANT;
        }
        return model.isPaused() ? Status.PAUSED : Status.PLAYING;
    }

    private Optional<AiSeats.Vacancy> vacancy() {
        return aiSeats.vacancy().filter(vacancy -> status() == Status.SEAT_VACANT);
    }

    private Optional<Text> problem() {
        return status() == Status.SUSPENDED
                ? Optional.of(model.tracker().referee().refusalText())
                : vacancy().map(AiSeats.Vacancy::problem);
    }

    private Snapshot snapshot() {
        return new GameSnapshot(
                model.data(),
                status(),
                problem(),
                vacancy().map(AiSeats.Vacancy::seat),
                model.state(),
                model.tracker().answers(),
                model.keeper().token(),
                model.keeper().read(),
                proposals.proposal(),
                proposals.takeBacksLeft(),
                proposals.takeBackSeat(),
                model.canRedo(),
                dispatcher.thought(),
                notice,
                aiSeats.names());
    }
}
