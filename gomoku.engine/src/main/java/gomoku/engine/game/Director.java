package gomoku.engine.game;

import gomoku.api.board.Outcome;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Runs one game: checks each request, and afterwards brings the seats, the clocks and the AIs into line with it. */
final class Director {
    private static final Optional<Text> DONE = Optional.empty();

    private final Table table;
    private final Engine engine;
    private final Manners manners;
    private final Seating seating;
    private final Computers computers;
    private Optional<Text> notice = Optional.empty();
    private Course settledCourse;
    private boolean wasOver;

    Director(Table table, Engine engine, Consumer<Request> loop) {
        this.table = table;
        this.engine = engine;
        manners = new Manners(table, text -> notice = Optional.of(text));
        seating = new Seating(engine.catalog(), engine.runner());
        computers = new Computers(table, seating, manners, loop);
        settledCourse = table.arbiter().course();
        wasOver = table.isOver();
    }

    Manners manners() {
        return manners;
    }

    boolean callTime(Duration at) {
        return table.callTime(at);
    }

    Optional<Text> act(Seat seat, long token, Action action, Duration at) {
        if (status() != Status.PLAYING) {
            return Optional.of(problem().orElse(table.isOver() ? Refusals.OVER : Text.of("The game is paused.")));
        }
        if (token != table.keeper().token()) {
            return Optional.of(Refusals.OUTDATED);
        }
        if (table.decision().filter(due -> due.seat() == seat).isEmpty()) {
            return Optional.of(Text.of("It is {0}'s turn.", table.colourName(seat.other())));
        }
        return table.settings().isHuman(seat) ? table.play(seat, action, at) : Optional.of(Refusals.COMPUTERS_SEAT);
    }

    Optional<Text> offerDraw(Seat seat, Duration at) {
        return canAnswer(seat.other()) ? manners.offerDraw(seat, at) : problem();
    }

    Optional<Text> redo() {
        return table.canRedo() ? table.redo() : Optional.of(Text.of("There is nothing to redo."));
    }

    Optional<Text> setPaused(boolean paused) {
        if (table.isOver()) {
            return Optional.of(Refusals.OVER);
        }
        table.setPaused(paused);
        if (!paused) {
            seating.forgive();
        }
        return DONE;
    }

    Optional<Text> adjudicate(Outcome outcome, Duration at) {
        if (table.isOver()) {
            return Optional.of(Refusals.OVER);
        }
        table.end(outcome, at);
        return DONE;
    }

    Optional<Text> change(UnaryOperator<GameSettings.Builder> change) {
        GameSettings old = table.settings();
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
                ? engine.objection(table.ledger().record(), settings)
                : Seating.objection(reseated.stream(), settings, engine.catalog());
        if (objection.isEmpty()) {
            table.change(settings);
            if (hasNewRules) {
                seating.clear();
            }
            if (hasNewRules || !reseated.isEmpty()) {
                manners.lapse();
                computers.forgetThought();
            }
        }
        return objection;
    }

    Optional<Text> reviewPlugins() {
        if (table.reviewPlugins()) {
            // A player may have kept the old rule set, and with it the old bundle.
            seating.clear();
            table.keeper().revoke();
        }
        return DONE;
    }

    /** Follows up whatever has changed, and returns the game as it then stands. */
    Snapshot settle(Duration at) {
        noticeMoves();
        if (table.arbiter().referee().isRefused()) {
            seating.clear();
        } else if (!table.isOver()) {
            seating.fill(table.settings(), table.ledger().series().gameNumber());
            Stream.of(Seat.values()).forEach(this::name);
        }
        if (manners.proposal().filter(offer -> !canAnswer(offer.from().other())).isPresent()) {
            manners.lapse();
        }
        boolean isPlaying = status() == Status.PLAYING;
        table.setClocks(isPlaying, at);
        computers.direct(isPlaying);
        Snapshot snapshot = snapshot();
        notice = Optional.empty();
        return snapshot;
    }

    void close(boolean shelve) {
        table.close(shelve);
        seating.clear();
    }

    /** An offer to an AI that has gone or failed would stand for ever. */
    private boolean canAnswer(Seat seat) {
        return table.settings().isHuman(seat) || problem().isEmpty();
    }

    private void noticeMoves() {
        Course course = table.arbiter().course();
        boolean hasMoved = !course.equals(settledCourse) && !course.state().equals(settledCourse.state());
        if (hasMoved || wasOver != table.isOver()) {
            manners.lapse();
        }
        if (hasMoved && course.depth() != settledCourse.depth() + 1) {
            computers.forgetThought();
        }
        settledCourse = course;
        wasOver = table.isOver();
    }

    private void name(Seat seat) {
        String given = table.settings().name(seat);
        if (!given.isEmpty() || table.settings().isHuman(seat)) {
            table.rename(seat, given);
        } else {
            seating.name(seat).ifPresent(own -> table.rename(seat, own.in(Language.ENGLISH)));
        }
    }

    private Status status() {
        if (table.isOver()) {
            return Status.OVER;
        }
        if (table.arbiter().referee().isRefused()) {
            return Status.SUSPENDED;
        }
        if (seating.vacancy().isPresent()) {
            return Status.SEAT_VACANT;
        }
        return table.isPaused() ? Status.PAUSED : Status.PLAYING;
    }

    private Optional<Seating.Vacancy> vacancy() {
        return seating.vacancy().filter(vacancy -> status() == Status.SEAT_VACANT);
    }

    private Optional<Text> problem() {
        return status() == Status.SUSPENDED
                ? Optional.of(table.arbiter().referee().refusalText())
                : vacancy().map(Seating.Vacancy::problem);
    }

    private Snapshot snapshot() {
        return new Frame(
                table.ledger(),
                status(),
                problem(),
                vacancy().map(Seating.Vacancy::seat),
                table.state(),
                table.arbiter().verdict(),
                table.keeper().token(),
                table.keeper().read(),
                manners.proposal(),
                manners.takeBacksLeft(),
                manners.takeBackSeat(),
                table.canRedo(),
                computers.thought(),
                notice,
                seating.names());
    }
}
