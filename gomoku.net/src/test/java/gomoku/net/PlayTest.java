package gomoku.net;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.ai.AiPlayer;
import gomoku.api.ai.AiProvider;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.testkit.Await;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayTest extends NetworkFixture {
    @Test
    void bothEndsSeeTheGameAndItsEnding() {
        host(options());
        assertThat(host.snapshot().status()).isEqualTo(Status.WAITING);
        guest = join("Bob", address()).value();
        assertThat(guest.barsAdvice()).isTrue();
        play(BLACK_WINS);

        Snapshot end = await(guest, Status.OVER);
        assertThat(end.outcome()).isEqualTo(host.snapshot().outcome()).get().hasToString("Black wins: five in a row");
        assertThat(end.record().name(Seat.FIRST)).isEqualTo("Ann");
        assertThat(host.snapshot().name(Seat.SECOND)).isEqualTo("Bob");
        assertThat(guest.barsAdvice()).isFalse();
    }

    @Test
    void aGuestActsOnlyForItsOwnSeatAndInItsTurn() {
        meet(options());
        Action stone = Action.place(Point.of("h8"));

        assertRefused(guest.act(Seat.FIRST, guest.snapshot().token(), stone), "other player's seat");
        assertRefused(act(guest, stone), "Black's turn");
        play("h8");
        assertRefused(act(guest, stone), "occupied");
        assertRefused(guest.claim(), "still here");
        assertRefused(guest.change(settings -> settings.rule("renju")), "cannot be changed");
    }

    @Test
    void theHostsLanguageDoesNotReachAGuest() {
        meet(options());
        play("h8 a1");
        try {
            Language.setCurrent(Language.CHINESE);
            assertRefused(act(guest, Action.PASS), "It is Black's turn.");
            play("i8");
            assertRefused(act(guest, Action.PASS), "do not allow a pass");
            done(host.offerDraw(seat(host)));
            assertThat(answer(guest, false).notice()).contains("White declined the draw offer.");
            assertThat(done(guest.resign(seat(guest))).outcome().orElseThrow()).hasToString("黑方胜：白方认输");
        } finally {
            Language.setCurrent(Language.ENGLISH);
        }
    }

    @Test
    void anOpeningAndItsSwapCarryTheClocksWithThem() {
        meet(options(GameSettings.builder()
                .opening(Optional.of("swap2"))
                .timeControl(TimeControl.parse("1h+1h").value())));
        play("h8 h9 h10 extend a1 a2 swap");

        Snapshot now = guest.snapshot();
        assertThat(now.state().colourOf(seat(guest))).isEqualTo(Colour.BLACK);
        assertThat(now.runningClock()).contains(seat(host));
        assertThat(now.timeLeft(seat(guest)).orElseThrow()).isBetween(Duration.ofMinutes(110), Duration.ofMinutes(120));
    }

    @Test
    void aGuestLosesOnTime() {
        meet(options(GameSettings.builder()
                        .timeControl(TimeControl.parse("50ms").value()))
                .hostSeat(Seat.SECOND));

        assertThat(await(guest, Status.OVER).outcome().orElseThrow()).hasToString("White wins: Black ran out of time");
    }

    @Test
    void takeBacksAndDrawsNeedTheOthersConsent() {
        meet(options());
        play("h8 a1 i8 a2");
        done(guest.takeBack(seat(guest)));
        assertThat(answer(host, false).notice()).contains("Black declined the take-back request.");
        done(guest.takeBack(seat(guest)));
        answer(host, true);
        awaitBoth("h8 a1 i8");

        done(host.offerDraw(seat(host)));
        assertThat(answer(guest, true).outcome().orElseThrow().reason()).isEqualTo(Outcome.Reason.AGREEMENT);
    }

    @Test
    void aRematchExchangesTheSeatsAndKeepsTheScore() {
        meet(options());
        done(host.resign(seat(host)));
        done(guest.offerRematch(seat(guest)));
        answer(host, true);

        assertThat(await(guest, now -> now.gameNumber() == 2).score(Seat.FIRST)).isEqualTo(1);
        assertThat(seat(guest)).isEqualTo(Seat.FIRST);
        play("h8 h9");
    }

    @Test
    void afterADeclinedRematchTheHostWaitsForANewPlayer() {
        meet(options());
        play(BLACK_WINS);
        done(host.offerRematch(seat(host)));
        answer(guest, false);

        assertThat(await(host, Status.WAITING).problem()).contains("Waiting for a new player to join.");
        assertThat(guest.farewell()).contains("There will be no rematch.");
        guest = join("Cat", address()).value();
        assertThat(guest.snapshot().score(Seat.FIRST)).isZero();
        play("g7 g8");
    }

    @Test
    void aGuestWhoLeavesLosesAndFreesTheSeat() {
        meet(options());
        play("h8");
        guest.shelve();

        assertThat(await(host, Status.WAITING).outcome().orElseThrow()).hasToString("Black wins: White left the game");
        assertThat(join("Cat", address()).value().ownSeat()).isPresent();
    }

    @Test
    void aHostWhoLeavesLosesAndStopsListening() {
        meet(options());
        play("h8");
        host.shelve();

        assertThat(Await.present("a farewell", guest::farewell)).isEqualTo("The host has closed the game.");
        assertThat(guest.snapshot().outcome().orElseThrow()).hasToString("White wins: Black left the game");
        assertThat(join("Cat", address()).refusal()).contains("nobody is hosting");
    }

    @Test
    void furtherGuestsWatchAndChatButCannotPlay() {
        meet(options());
        play("h8");
        done(guest.say("你好\u001b[2J\u202e\n<b>&"));
        NetworkGame watcher = join("Cat", address()).value();
        assertRefused(watcher.pause(), "only watching");
        done(watcher.say("سلام 👩‍👩‍👧"));
        play("h9");

        await(watcher, now -> moves(now).equals("h8 h9"));
        assertThat(remarksOf(watcher))
                .isEqualTo(remarksOf(host))
                .contains("Bob: 你好 [2J <b>&", "Cat (watching): سلام 👩‍👩‍👧");
        assertThat(machine("Dan")
                        .network
                        .join(address(), options().player("random").build())
                        .refusal())
                .isEqualTo("The seat is taken.");
    }

    @Test
    void chatHasALengthAndARate() {
        meet(options());

        assertRefused(guest.say("长".repeat(501)), "500 characters");
        List<CompletableFuture<Ruling<Snapshot>>> flood =
                Stream.generate(() -> guest.say("spam")).limit(60).toList();
        assertThat(flood).map(sent -> sent.join().refusal()).anyMatch(refusal -> refusal.contains("one a second"));
    }

    @Test
    void anAiThatIsReplacedCarriesOnAndOneThatIsRemovedLeaves() {
        Machine bob = machine("Bob");
        AiProvider old = new Cornerer("a1");
        AiProvider fresh = new Cornerer("o15");
        bob.engine.add(old);
        host(options());
        guest = bob.network
                .join(address(), options().player("cornerer").build())
                .value();
        done(act(host, Action.place(Point.of("h8"))));
        awaitBoth("h8 a1");

        bob.engine.add(fresh).remove(old);
        done(act(host, Action.place(Point.of("h9"))));
        awaitBoth("h8 a1 h9 o15");

        bob.engine.remove(fresh);
        done(act(host, Action.place(Point.of("h10"))));
        assertThat(await(host, Status.WAITING).outcome().orElseThrow()).hasToString("Black wins: White left the game");
    }

    @Test
    void aHostWhoseAiFailsBeforeTheFirstMoveShowsThatItIsClosed() {
        Machine ann = machine("ann");
        ann.engine.add(new Cornerer("z99"));
        host = ann.network.host(options().player("cornerer").build()).value();

        join("Bob", address());

        await(host, now -> now.problem().equals(Optional.of("The game is closed.")));
    }

    @Test
    void anAiAtTheFarEndNegotiatesAndGrantsATakeBack() {
        host(options(GameSettings.builder().opening(Optional.of("swap2"))).player("random"));
        guest = join("Bob", address()).value();
        await(guest, now -> now.personToAct().isPresent());
        done(act(guest, Action.SWAP));
        await(guest, now -> now.state().actionCount() == 5);
        done(guest.takeBack(seat(guest)));

        await(guest, now -> now.state().actionCount() == 3);
    }

    /** An AI that knows one move. */
    private record Cornerer(String point) implements AiProvider {
        @Override
        public String id() {
            return "cornerer";
        }

        @Override
        public String name() {
            return "Cornerer";
        }

        @Override
        public AiPlayer create(AiOptions options) {
            return turn -> Point.of(point);
        }
    }
}
