package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Proposal;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Seat;
import gomoku.api.ui.Reply;
import gomoku.support.play.NearMiss;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Words the guidance for the game on the board. */
public final class GameGuide {
    /**
     * The places outside the game to which a button may lead.
     *
     * @param lessons the way to the lessons, while they are installed
     */
    public record Links(
            Runnable plugins,
            Runnable newGame,
            Supplier<Optional<Runnable>> lessons,
            Consumer<NetworkGame.Invitation> copy) {}

    private final GameSession session;
    private final GameStarter starter;
    private final RecentGames recent;
    private final Catalog catalog;
    private final BoardService boards;
    private final Advisers advisers;
    private final Links links;
    private final EndGuide end;
    private final NetworkGuide network;

    public GameGuide(
            GameSession session,
            GameStarter starter,
            RecentGames recent,
            Catalog catalog,
            BoardService boards,
            Advisers advisers,
            Links links) {
        this.session = session;
        this.starter = starter;
        this.recent = recent;
        this.catalog = catalog;
        this.boards = boards;
        this.advisers = advisers;
        this.links = links;
        end = new EndGuide(session, starter, catalog, advisers);
        network = new NetworkGuide(session, starter, links.copy());
    }

    public Guidance guidance() {
        return advisers.guidance().or(network::guidance).orElseGet(this::usual);
    }

    private Guidance usual() {
        Reply plugins = new Reply(tr("Plug-ins…"), links.plugins());
        if (session.snapshot().isEmpty()) {
            return problem(tr("No game can start"), tr("Install or enable a rule set to play."), plugins);
        }
        Snapshot game = session.snapshot().get();
        if (session.watchedTitle().isPresent()) {
            String title = session.watchedTitle().get();
            return asking(
                    game.outcome().map(Outcome::toString).orElse(tr("Watching")),
                    title,
                    new Reply(tr("Back to my game"), session::stopWatching));
        }

        if (recent.offer().isPresent()) {
            return asking(
                    tr("Continue your last game?"),
                    recent.offer().get().summary(),
                    new Reply(tr("Continue"), () -> recent.answerOffer(true)),
                    new Reply(tr("Not now"), () -> recent.answerOffer(false)));
        }
        if (session.isLookingBack()) {
            return lookingBack(game);
        }
        if (game.proposal().isPresent()) {
            return proposal(game, game.proposal().get());
        }
        return switch (game.status()) {
            case OVER -> end.guidance(game);
            case SEAT_VACANT -> vacancy(game);
            case SUSPENDED ->
                problem(
                        tr("Game suspended"),
                        tr(
                                "{0} You can still look through the game and save it.",
                                game.problem().orElse("")),
                        plugins,
                        new Reply(tr("New game"), starter::startAgain));
            case WAITING -> asking(tr("Waiting"), game.problem().orElse(""));
            case PAUSED ->
                asking(
                        tr("Paused"),
                        tr("The clocks stand still."),
                        new Reply(tr("Resume"), () -> session.send(Game::resume)));
            default -> turn(game);
        };
    }

    private Guidance lookingBack(Snapshot game) {
        int shown = session.step().orElseThrow().state().position().moveCount();
        return new Guidance(
                Guidance.Tone.QUIET,
                tr(
                        "Looking back: move {0} of {1}",
                        shown, game.state().position().moveCount()),
                "",
                List.of(new Reply(tr("Back to the game"), session::lookAtLatest)));
    }

    private Guidance proposal(Snapshot game, Proposal proposal) {
        Seat asked = proposal.from().other();
        String asker = game.name(proposal.from());
        String headline = switch (proposal.kind()) {
            case TAKE_BACK -> tr("{0} asks to take back", asker);
            case DRAW -> tr("{0} offers a draw", asker);
            case REMATCH -> tr("{0} offers a rematch", asker);
        };
        if (!game.settings().isHuman(asked)) {
            return new Guidance(
                    Guidance.Tone.QUIET, headline, tr("{0} is thinking it over.", game.name(asked)), List.of());
        }
        return asking(
                headline,
                game.settings().isHuman(proposal.from())
                        ? tr("Does {0} agree?", game.name(asked))
                        : tr("Do you agree?"),
                new Reply(tr("Accept"), () -> session.send(live -> live.answer(asked, proposal, true))),
                new Reply(tr("Decline"), () -> session.send(live -> live.answer(asked, proposal, false))));
    }

    private Guidance vacancy(Snapshot game) {
        Seat seat = game.vacantSeat().orElseThrow();
        GameSettings settings = game.settings();
        List<Reply> replies = new ArrayList<>();
        catalog.friendlyOpponent(settings.ruleId(), settings.size())
                .filter(other -> !other.id().equals(settings.player(seat)))
                .ifPresent(other ->
                        replies.add(new Reply(tr("Let {0} play", other.name()), () -> starter.seat(seat, other.id()))));
        replies.add(new Reply(tr("Try again"), () -> session.send(Game::resume)));
        return new Guidance(
                Guidance.Tone.PROBLEM,
                tr("{0} has no player", game.state().colourOf(seat).title()),
                tr(
                        "{0} The Opponent menu lists who else can play.",
                        game.problem().orElse("")),
                replies);
    }

    private Guidance turn(Snapshot game) {
        Decision decision = game.decision().orElseThrow();
        String name = game.name(decision.seat());
        boolean personActs = game.personToAct().isPresent();
        boolean onlyPerson =
                personActs && !game.settings().isHuman(decision.seat().other());
        if (decision.isOrdinary()) {
            Colour colour = game.state().position().toMove();
            return new Guidance(
                    Guidance.Tone.QUIET,
                    onlyPerson ? tr("Your move") : tr("{0} to move", colour.title()),
                    personActs
                            ? nearMiss(game).orElseGet(() -> afterSwapNews(game, decision.seat(), howToPlace(colour)))
                            : tr("{0} is thinking…", name),
                    onlyPerson ? welcome(game) : List.of());
        }
        if (!personActs) {
            return new Guidance(Guidance.Tone.QUIET, tr("The opening"), tr("{0} is deciding…", name), List.of());
        }
        return new Guidance(
                Guidance.Tone.ASKING,
                onlyPerson ? tr("Your turn") : tr("{0}'s turn", name),
                afterSwapNews(game, decision.seat(), decision.prompt()),
                decision.choices().stream()
                        .map(choice -> new Reply(choice.label(), () -> session.act(game, choice.action())))
                        .toList());
    }

    /** Until the user's first stone against the computer: the ways to another opponent, and to the lessons. */
    private List<Reply> welcome(Snapshot game) {
        List<Reply> replies = new ArrayList<>();
        if (game.state().board().stoneCount() < 2
                && game.gameNumber() == 1
                && Conditions.computerPlays(game.settings())) {
            replies.add(new Reply(tr("Choose an opponent…"), links.newGame()));
            links.lessons().get().ifPresent(lessons -> replies.add(new Reply(tr("Learn to play"), lessons)));
        }
        return replies;
    }

    /** The move before the last is looked at too, since the computer may have answered at once. */
    private Optional<String> nearMiss(Snapshot game) {
        return Stream.concat(Stream.of(game.state()), game.state().previous().stream())
                .flatMap(state -> NearMiss.of(game.settings().ruleId(), state.position(), boards).stream())
                .findFirst();
    }

    private static String howToPlace(Colour colour) {
        return colour == Colour.BLACK
                ? tr("Click a point to place a black stone.")
                : tr("Click a point to place a white stone.");
    }

    /** A swap leaves the board as it was, so it is easy to miss, even when the other player has moved since. */
    private static String afterSwapNews(Snapshot game, Seat seat, String prompt) {
        GameState now = game.state();
        boolean justSwapped = Stream.concat(Stream.of(now), now.previous().stream())
                .anyMatch(state -> state.lastAction().equals(Optional.of(Action.SWAP)));
        if (!justSwapped) {
            return prompt;
        }
        String colour = now.colourOf(seat).title();
        return game.settings().isHuman(seat.other())
                ? tr("The colours were swapped: {0} now has {1}. {2}", game.name(seat), colour, prompt)
                : tr("The colours were swapped: you now have {0}. {1}", colour, prompt);
    }

    private static Guidance asking(String headline, String sentence, Reply... replies) {
        return new Guidance(Guidance.Tone.ASKING, headline, sentence, List.of(replies));
    }

    private static Guidance problem(String headline, String sentence, Reply... replies) {
        return new Guidance(Guidance.Tone.PROBLEM, headline, sentence, List.of(replies));
    }
}
