package gomoku.engine;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.ai.AiProvider;
import gomoku.api.app.Catalog;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.format.MoveList;
import gomoku.api.game.Game;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.api.timer.UndoTimer;
import gomoku.rules.renju.Renju;
import gomoku.testkit.Hang;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HangingPluginTest extends EngineFixture {
    private static final Map<String, ?> RANKED = Map.of("service.id", 1L, "service.ranking", 10);
    private static final String RULES_HUNG = "The rule set Renju did not answer within 300ms, and is set aside";

    private final Hang hang = new Hang();

    @AfterEach
    void release() {
        hang.close();
    }

    /** Puts rules in the place of renju that do this when they are asked about the point. */
    private RuleSet rulesThatAt(String point, Runnable mishap) {
        RuleSet rules = Spy.on(RuleSet.class, new Renju(), (method, arguments) -> {
            if (method.equals("play") && ((Move) arguments.get(1)).point().equals(Optional.of(Point.of(point)))) {
                mishap.run();
            }
        });
        engine.remove(renju);
        Hang.impatiently(() -> engine.add(rules));
        return rules;
    }

    @Test
    void aRuleSetThatHangsSuspendsTheGameUntilItIsReplacedAndItsLateAnswerChangesNothing() {
        List<String> withdrawn = new CopyOnWriteArrayList<>();
        engine.notices().followWithdrawals(withdrawn::add);
        RuleSet rules = rulesThatAt("a1", () -> hang.when(true));
        Game game = start(twoPeople().rule("renju").timeControl(clock("60s")));
        Snapshot before = play(game, "h8 h9");

        assertRefused(game.act(Seat.FIRST, before.token(), Action.place(Point.of("a1"))), RULES_HUNG);
        Snapshot suspended = game.snapshot();
        assertThat(suspended.status()).isEqualTo(Status.SUSPENDED);
        assertThat(suspended.runningClock()).isEmpty();
        assertThat(suspended.record().line()).hasSize(3);
        assertThat(problems).singleElement().asString().startsWith(RULES_HUNG);

        hang.close();
        engine.remove(rules);
        engine.add(renju);
        assertThat(withdrawn).contains(problems.get(0));
        assertThat(moves(play(game, "b2"))).isEqualTo("h8 h9 b2");
    }

    @Test
    void anyOtherThreadIsAnsweredInItsOwnLanguageOrElseRefused() {
        rulesThatAt("a1", () -> hang.when(true));
        Referee referee = engine.boards().referee("renju", 15).value();
        Text foul = Text.capture(() -> referee.forbidden(doubleThree(referee)).get(Point.of("h8")));
        assertThat(foul.in(Language.CHINESE)).isNotEqualTo(foul.in(Language.ENGLISH));

        assertThat(referee.apply(referee.start(), Action.place(Point.of("a1"))).refusal())
                .startsWith(RULES_HUNG);
        assertThat(engine.boards().referee("renju", 15).refusal()).startsWith(RULES_HUNG);
        assertThat(hang.caught()).isOne();
    }

    @Test
    void anAiIsNotBlamedForRulesThatHangInItsSearch() {
        rulesThatAt("a1", () -> hang.when(true));
        engine.add(new Puppet("prober", turn -> {
            turn.rules().play(turn.position(), Move.at(turn.position().toMove(), Point.of("a1")));
            return Point.of("b2");
        }));
        Game game = start(against("prober").rule("renju"));
        play(game, "h8");

        assertThat(await(game, Status.SUSPENDED).problem().orElseThrow()).startsWith(RULES_HUNG);
        time.advance("1m");
        assertThat(engine.catalog()
                        .opponent("prober", "freestyle", 15)
                        .orElseThrow()
                        .problem())
                .isEmpty();
    }

    @Test
    void norForRulesThatThrowAtItsAnswer() {
        rulesThatAt("a1", () -> {
            throw new IllegalStateException("off by one");
        });
        Game game = start(against("puppet").rule("renju"));
        play(game, "h8");
        puppet.nextCall().answer("a1");

        assertThat(await(game, Status.SUSPENDED).problem().orElseThrow())
                .startsWith("The rule set Renju failed: off by one");
    }

    @Test
    void norForRulesThatThrowInItsSearchUnlessItsQuestionWasUnfair() {
        rulesThatAt("a1", () -> {
            throw new IllegalStateException("off by one");
        });
        engine.add(new Puppet("prober", turn -> {
            turn.rules().play(turn.position(), Move.at(Colour.WHITE, Point.of("a1")));
            return Point.of("b2");
        }));

        Game asBlack = start(twoPeople().player(Seat.FIRST, "prober").rule("renju"));
        assertThat(await(asBlack, now -> now.problem().isPresent()).vacantSeat())
                .contains(Seat.FIRST);

        Game asWhite = start(against("prober").rule("renju"));
        play(asWhite, "h8");
        assertThat(await(asWhite, Status.SUSPENDED).problem().orElseThrow())
                .startsWith("The rule set Renju failed: off by one");
    }

    @Test
    void aListenerThatHangsKeepsNoOtherPluginFromArriving() {
        Runnable listener = Spy.on(Runnable.class, () -> {}, (method, arguments) -> hang.when(true));
        Hang.impatiently(() -> engine.catalog().subscribe(listener));

        engine.add(new Puppet("late"), new Puppet("later"));

        assertThat(engine.catalog().opponent("later", "freestyle", 15)).isPresent();
        assertThat(problems).singleElement().asString().startsWith("A listener");
        assertThat(hang.caught()).isOne();
    }

    @Test
    void anOpeningThatHangsIsNamed() {
        OpeningProtocol opening = Spy.on(
                OpeningProtocol.class, new PieRule(), (method, arguments) -> hang.when(method.equals("openingName")));
        try (Standalone other = new Standalone(home.resolve("other")).add(renju)) {
            Hang.impatiently(() -> other.add(opening));
            Ruling<Game> game = other.games()
                    .start(twoPeople().rule("renju").opening(Optional.of("pie")).build());
            assertThat(game.refusal()).startsWith("The opening ").contains("did not answer");
        }
    }

    @Test
    void anAiThatHangsInAQuestionIsListedAsSetAsideAndHoldsUpNoOther() {
        AiProvider slow = Spy.on(
                AiProvider.class, new Puppet("slow"), (method, arguments) -> hang.when(method.equals("strength")));
        AiProvider mute =
                Spy.on(AiProvider.class, new Puppet("mute"), (method, arguments) -> hang.when(method.equals("name")));
        Hang.impatiently(() -> engine.add(slow, mute));

        assertThat(engine.catalog().opponents("freestyle", 15))
                .filteredOn(entry -> entry.problem().isPresent())
                .map(Catalog.Entry::id)
                .containsExactly("slow");
        assertThat(moves(await(startedAgainstHasty(), now -> now.state().actionCount() == 2)))
                .startsWith("h8 ");
        assertThat(problems).hasSize(2).allMatch(problem -> problem.contains("did not answer"));
        assertThat(hang.caught()).isEqualTo(2);
    }

    @Test
    @SuppressWarnings("unchecked")
    void theMoveStandsAndCostsNoTimeWhenAServiceOrAListenerHangs() {
        AtomicBoolean isBroken = new AtomicBoolean();
        BoardService next = engine.boards();
        BoardService boards = new BoardService() {
            @Override
            public List<Integer> presetSizes() {
                return next.presetSizes();
            }

            @Override
            public Ruling<Referee> referee(String ruleId, Optional<String> openingId, int size) {
                return next.referee(ruleId, openingId, size)
                        .map(inner -> Spy.on(
                                Referee.class,
                                inner,
                                (method, arguments) -> hang.when(isBroken.get() && method.equals("forbidden"))));
            }

            @Override
            public Referee plainReferee(int size) {
                return next.plainReferee(size);
            }
        };
        UndoTimer timer = Spy.on(UndoTimer.class, new UndoTimer() {}, (method, arguments) -> hang.when(isBroken.get()));
        Consumer<Snapshot> listener =
                Spy.on(Consumer.class, news -> {}, (method, arguments) -> hang.when(isBroken.get()));
        Game game = start(twoPeople().timeControl(clock("60s")));
        Hang.impatiently(() -> {
            engine.boards().addSupplied(boards, RANKED);
            engine.undoTimer().addSupplied(timer, RANKED);
            game.subscribe(listener);
        });
        play(game, "h8");
        time.advance("7s");

        isBroken.set(true);
        Snapshot after = play(game, "h9 h10");
        assertThat(moves(after)).isEqualTo("h8 h9 h10");
        assertThat(clocks(after)).isEqualTo("1m 53s");
        assertThat(String.join("\n", problems)).contains("The board service", "The undo/timer service", "A listener");
    }

    private Game startedAgainstHasty() {
        Game game = start(against("hasty"));
        play(game, "h8");
        return game;
    }

    /** Black to move, with a double three at h8. */
    private static GameState doubleThree(Referee referee) {
        return ReplayedLine.ofActions(
                        referee.start(),
                        MoveList.parse("g8 b1 f8 d1 h9 f1 h10 h1").value(),
                        referee)
                .end()
                .value();
    }
}
