package gomoku.engine.game;

import gomoku.api.Ruling;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Outcome;
import gomoku.api.game.Proposal;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the players ask of each other: take-backs, draws, resignation and rematches. Each returns why not, if not. */
final class Proposals {
    private static final Optional<Text> DONE = Optional.empty();

    private final GameModel model;
    private final Consumer<Text> announce;
    private final Set<Seat> refusedADraw = EnumSet.noneOf(Seat.class);
    private @Nullable Proposal proposal;

    /** It starts anywhere, or a guest's answer that was on its way when the host was killed could fit a new offer. */
    private long serial = ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

    Proposals(GameModel model, Consumer<Text> announce) {
        this.model = model;
        this.announce = announce;
    }

    Optional<Proposal> proposal() {
        return Optional.ofNullable(proposal);
    }

    /** The position or the players have changed, so a proposal no longer means what it did. */
    void lapse() {
        if (proposal != null) {
            announce.accept(Text.of("The {0} has lapsed.", title(proposal.kind())));
        }
        proposal = null;
        refusedADraw.clear();
    }

    OptionalInt takeBacksLeft() {
        OptionalInt limit = model.settings().takeBackLimit();
        return people() == 1 && limit.isPresent()
                ? OptionalInt.of(Math.max(0, limit.getAsInt() - model.data().takeBacksUsed()))
                : OptionalInt.empty();
    }

    Optional<Seat> takeBackSeat() {
        Optional<Seat> seat = people() == 1
                ? Stream.of(Seat.values()).filter(model.settings()::isHuman).findAny()
                : model.tracker().history().lastActor();
        return seat.filter(asker -> takeBackDepth(asker).isAccepted());
    }

    Optional<Text> takeBack(Seat seat) {
        Ruling<Runnable> takeBack = prepareTakeBack(seat);
        if (takeBack.isRefused()) {
            return Optional.of(takeBack.refusalText());
        }
        if (people() == 2) {
            return propose(Proposal.Kind.TAKE_BACK, seat);
        }
        takeBack.value().run();
        lapse();
        if (people() == 0) {
            // Or the two computers would play straight on.
            model.setPaused(true);
        }
        return DONE;
    }

    Optional<Text> resign(Seat seat, Duration at) {
        if (model.isOver()) {
            return Optional.of(Refusals.OVER);
        }
        if (!model.settings().isHuman(seat)) {
            return Optional.of(Refusals.COMPUTERS_SEAT);
        }
        proposal = null;
        model.lose(seat, Outcome.Reason.RESIGNATION, Text.of("{0} resigned", model.colourName(seat)), at);
        return DONE;
    }

    Optional<Text> offerDraw(Seat seat, Duration at) {
        if (model.isOver()) {
            return Optional.of(Refusals.OVER);
        }
        if (!model.settings().isHuman(seat)) {
            return Optional.of(Refusals.COMPUTERS_SEAT);
        }
        // Considering an offer costs an AI its thinking so far, and its clock runs meanwhile.
        if (refusedADraw.contains(seat) && people() == 1) {
            return Optional.of(Text.of("A draw has already been declined in this position."));
        }
        return proposeOrAgree(Proposal.Kind.DRAW, seat, at);
    }

    Optional<Text> offerRematch(Seat seat, Duration at) {
        if (!model.isOver()) {
            return Optional.of(Text.of("A rematch can be offered once this game is over."));
        }
        if (people() < 2) {
            proposal = null;
            model.rematch();
            return DONE;
        }
        return proposeOrAgree(Proposal.Kind.REMATCH, seat, at);
    }

    Optional<Text> answer(Seat seat, Proposal asked, boolean accept, Duration at) {
        if (!asked.equals(proposal)) {
            return Optional.of(Text.of("That {0} no longer stands.", title(asked.kind())));
        }
        if (seat == asked.from()) {
            return Optional.of(Text.of("It is for the other player to answer."));
        }
        if (!accept) {
            proposal = null;
            if (asked.kind() == Proposal.Kind.DRAW) {
                refusedADraw.add(asked.from());
            }
            announce.accept(Text.of("{0} declined the {1}.", model.colourName(seat), title(asked.kind())));
            return DONE;
        }
        switch (asked.kind()) {
            case DRAW -> model.end(Outcome.draw(Outcome.Reason.AGREEMENT, Text.of("the players agreed")), at);
            case REMATCH -> model.rematch();
            case TAKE_BACK -> {
                Ruling<Runnable> takeBack = prepareTakeBack(asked.from());
                if (takeBack.isRefused()) {
                    return Optional.of(takeBack.refusalText());
                }
                takeBack.value().run();
            }
        }
        proposal = null;
        return DONE;
    }

    /** Two offers of the same thing are an agreement. */
    private Optional<Text> proposeOrAgree(Proposal.Kind kind, Seat seat, Duration at) {
        return proposal != null && proposal.kind() == kind && proposal.from() != seat
                ? answer(seat, proposal, true, at)
                : propose(kind, seat);
    }

    private Optional<Text> propose(Proposal.Kind kind, Seat seat) {
        if (proposal != null && (proposal.from() != seat || proposal.kind() == kind)) {
            return Optional.of(Text.of(
                    "{0}'s {1} is waiting for an answer.", model.colourName(proposal.from()), title(proposal.kind())));
        }
        proposal = new Proposal(kind, seat, ++serial);
        return DONE;
    }

    /** A take-back that both the game and the undo/timer service allow. */
    private Ruling<Runnable> prepareTakeBack(Seat seat) {
        return takeBackDepth(seat)
                .flatMap(depth -> model.clocksAfterTakeBack(seat, depth)
                        .map(clocks -> () -> model.takeBack(seat, depth, clocks, people() == 1)));
    }

    private Ruling<Integer> takeBackDepth(Seat seat) {
        if (model.tracker().referee().isRefused()) {
            return Ruling.refused(model.tracker().referee().refusalText());
        }
        if (people() == 1 && !model.settings().isHuman(seat)) {
            return Ruling.refused(Refusals.COMPUTERS_SEAT);
        }
        OptionalInt depth = model.tracker().history().takeBackDepth(seat);
        if (depth.isEmpty() || (people() > 0 && !model.tracker().history().hasActed(seat))) {
            return Ruling.refused(Text.of("There is no move to take back."));
        }
        if (undoesPractisedOpening(depth.getAsInt())) {
            return Ruling.refused(Text.of("The stones of the opening that you practise cannot be taken back."));
        }
        if (takeBacksLeft().orElse(1) == 0) {
            return Ruling.refused(
                    model.data().takeBacksUsed() == 0
                            ? Text.of("Take-backs are switched off in this game.")
                            : Text.of("There are no take-backs left in this game."));
        }
        return Ruling.accepted(depth.getAsInt());
    }

    private boolean undoesPractisedOpening(int depth) {
        Optional<NamedOpening> practised = model.settings().practisedOpening();
        return practised.isPresent()
                && practised.equals(NamedOpening.of(model.state().position()))
                && NamedOpening.of(
                                model.tracker().history().backTo(depth).state().position())
                        .isEmpty();
    }

    private long people() {
        return Stream.of(Seat.values()).filter(model.settings()::isHuman).count();
    }

    private static Text title(Proposal.Kind kind) {
        return switch (kind) {
            case TAKE_BACK -> Text.of("take-back request");
            case DRAW -> Text.of("draw offer");
            case REMATCH -> Text.of("rematch offer");
        };
    }
}
