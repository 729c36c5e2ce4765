package gomoku.net;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.game.Snapshot;
import gomoku.api.game.Snapshot.Status;
import gomoku.api.net.NetworkOptions;
import gomoku.api.rules.Action;
import gomoku.testkit.Await;
import gomoku.testkit.Proxy;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ReconnectTest extends NetworkFixture {
    @Test
    void aCutPausesTheGameAndWhatWasAskedMeanwhileHappensOnce() throws IOException {
        Proxy line = meetThroughProxy(options(
                GameSettings.builder().timeControl(TimeControl.parse("1h").value())));
        play("h8");
        line.setDown(true);
        assertThat(await(host, Status.WAITING).runningClock()).isEmpty();
        assertThat(await(guest, Status.WAITING).runningClock()).isEmpty();
        CompletableFuture<Ruling<Snapshot>> move = act(guest, Action.place(Point.of("h9")));
        CompletableFuture<Ruling<Snapshot>> remark = guest.say("back");
        done(host.say("still there?"));
        assertRefused(host.claim(), "away for 1m");
        assertThat(join("Cat", address()).value().ownSeat()).isEmpty();

        line.setDown(false);
        assertThat(moves(done(move))).isEqualTo("h8 h9");
        done(remark);
        assertThat(remarksOf(guest)).isEqualTo(remarksOf(host)).containsOnlyOnce("Bob: back", "Ann: still there?");
    }

    @Test
    void aLineThatFallsSilentIsNoticedAtBothEnds() throws IOException {
        Proxy line = meetThroughProxy(options());
        play("h8");
        line.setSilent(true);
        CompletableFuture<Ruling<Snapshot>> swallowed = act(guest, Action.place(Point.of("h9")));
        await(host, Status.WAITING);
        await(guest, Status.WAITING);
        line.setDown(true);
        line.setSilent(false);
        line.setDown(false);

        assertThat(moves(done(swallowed))).isEqualTo("h8 h9");
    }

    @Test
    void aGuestWhoJoinsAnewBeforeTheSilenceIsNoticedGetsTheSeatBack() throws IOException {
        Proxy line = meetThroughProxy(options());
        play("h8 h9");
        line.setSilent(true);

        guest = join("Bob", address()).value();
        assertThat(guest.ownSeat()).isPresent();
        play("h10 h11");
    }

    @Test
    void aGuestGoesOnWhenItsRuleSetIsBack() {
        host(options());
        Machine bob = machine("Bob");
        guest = bob.network.join(address(), options().build()).value();
        bob.engine.remove(bob.rules);
        play("h8");
        assertThat(guest.snapshot().problem().orElseThrow()).contains("freestyle");

        bob.engine.add(bob.rules);
        play("h9");
    }

    @Test
    void aPlayersPauseOutlastsACut() throws IOException {
        Proxy line = meetThroughProxy(options());
        done(guest.pause());
        line.setDown(true);
        await(host, Status.WAITING);
        line.setDown(false);

        await(host, Status.PAUSED);
    }

    @Test
    void afterTheGracePeriodTheHostMayClaimAndTheGuestIsToldSo() throws IOException {
        Proxy line = meetThroughProxy(options().grace(Optional.of(Duration.ofMillis(50))));
        play("h8");
        line.setDown(true);
        Await.until(host::mayClaim);

        assertThat(done(host.claim()).outcome().orElseThrow()).hasToString("Black wins: White did not come back");
        line.setDown(false);
        assertThat(Await.present("a farewell", guest::farewell)).contains("claimed");
    }

    @Test
    void aGuestMayClaimFromAHostWhoStaysAway() {
        meet(options().grace(Optional.of(Duration.ofMillis(50))));
        play("h8");
        host.close();
        Await.until(guest::mayClaim);

        assertThat(done(guest.claim()).outcome().orElseThrow()).hasToString("White wins: Black did not come back");
    }

    @Test
    void aGuestWhoseProgramWasRestartedGetsTheSeatBackButCannotTakeItTwice() {
        host(options());
        try (Machine bob = machine("Bob")) {
            guest = bob.network.join(address(), options().build()).value();
            play("h8 h9");
        }
        await(host, Status.WAITING);
        guest = join("Bob", address()).value();

        assertThat(join("Bob", address()).value().ownSeat()).isEmpty();
        play("h10 h11");
    }

    @Test
    void aHostThatRestartsGoesOnWithTheSameGuest() throws IOException {
        Machine first = machine("ann");
        host = first.network
                .host(options()
                        .name("Ann")
                        .grace(Optional.of(Duration.ofHours(2)))
                        .build())
                .value();
        Proxy line = proxy();
        guest = join("Bob", line.address()).value();
        play("h8 h9 h10");
        line.setDown(true);
        first.close();
        CompletableFuture<Ruling<Snapshot>> meanwhile = act(guest, Action.place(Point.of("h11")));

        Machine again = machine("ann");
        assertThat(again.engine.autosaves().unfinished()).isEmpty();
        assertThat(again.network.interrupted(
                        options().code(Optional.of("other")).build()))
                .isEmpty();
        SavedGame saved = again.network.interrupted(options().build()).orElseThrow();
        host = Await.until(
                        "the port",
                        () -> again.network.hostAgain(saved, options().build()),
                        Ruling::isAccepted)
                .value();
        assertThat(join("Cat", address()).value().ownSeat()).isEmpty();
        assertRefused(host.claim(), "away for 2h");
        done(host.say("back"));
        assertThat(remarksOf(host)).contains("Ann: back");
        line.setDown(false);

        assertThat(moves(done(meanwhile))).isEqualTo("h8 h9 h10 h11");
        play("h12");
    }

    private Proxy meetThroughProxy(NetworkOptions.Builder options) throws IOException {
        host(options);
        Proxy line = proxy();
        guest = join("Bob", line.address()).value();
        return line;
    }
}
