package gomoku.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import gomoku.ai.basic.RandomAi;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.clock.TimeControl;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Freestyle;
import gomoku.testkit.Await;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoundServiceTest {
    private final BlockingQueue<String> heard = new LinkedBlockingQueue<>();
    private final Semaphore deviceIsFree = new Semaphore(Integer.MAX_VALUE);

    @TempDir
    Path home;

    private Standalone engine;
    private SoundService sound;

    @BeforeEach
    void start() {
        engine = new Standalone(home);
        engine.add(new Freestyle());
        engine.add(new RandomAi());
        sound = new SoundService(engine.options(), (played, volume) -> {
            heard.add(played + " at " + volume);
            deviceIsFree.acquireUninterruptibly();
        });
    }

    @AfterEach
    void stop() {
        sound.deactivate();
        engine.close();
    }

    @Test
    void eachStoneClicksAndAWinBetweenPeopleIsCheered() {
        Game game = follow(GameSettings.builder());

        play(game, "h8");
        assertThat(next()).isEqualTo("CLICK at 70");
        game.pause().join();
        game.resume().join();
        game.resign(Seat.SECOND).join();
        assertThat(next()).isEqualTo("WIN at 70");
    }

    @ParameterizedTest
    @CsvSource({"BLACK, WIN", "WHITE, LOSS", ", DRAW"})
    void againstTheComputerTheTuneIsThePersons(Colour winner, String tune) {
        Game game = follow(GameSettings.builder().player(Seat.SECOND, "random"));

        game.adjudicate(
                        winner == null
                                ? Outcome.draw(Outcome.Reason.OTHER, "")
                                : Outcome.win(winner, Outcome.Reason.OTHER, ""))
                .join();

        assertThat(next()).isEqualTo(tune + " at 70");
    }

    @Test
    void aClockThatRunsLowWarns() {
        Game game = engine.games()
                .start(GameSettings.builder()
                        .timeControl(TimeControl.suddenDeath(Duration.ofMillis(1500)))
                        .clockWaitsForFirstMove(true)
                        .build())
                .value();
        sound.follow(game);

        play(game, "h8");

        assertThat(List.of(next(), next(), next()))
                .containsExactlyInAnyOrder("CLICK at 70", "LOW_TIME at 70", "WIN at 70");
    }

    @Test
    void nothingIsHeardWhileMutedOrAfterLeaving() {
        Game left = engine.games().start(GameSettings.DEFAULT).value();
        sound.follow(left).close();
        play(left, "h8");
        Game game = follow(GameSettings.builder());
        sound.setMuted(true);
        play(game, "h8");
        game.pause().join();

        sound.setMuted(false);
        sound.setVolume(30);
        game.resign(Seat.FIRST).join();

        assertThat(List.of(next(), next())).containsExactly("CLICK at 30", "WIN at 30");
    }

    @Test
    void aStuckDeviceDelaysNoMoveAndOldClicksAreDropped() {
        deviceIsFree.drainPermits();
        Game game = follow(GameSettings.builder());
        play(game, "a1");
        assertThat(next()).startsWith("CLICK");

        Stream.of("b1", "a2", "b2", "a3", "b3", "a4", "b4", "a5").forEach(point -> play(game, point));
        assertThat(game.snapshot().outcome()).isPresent();

        deviceIsFree.release(100);
        assertThat(List.of(next(), next())).containsExactly("CLICK at 70", "WIN at 70");
    }

    @Test
    void muteAndVolumeLastAndStayWithinBounds() {
        sound.setMuted(true);
        sound.setVolume(250);
        stop();
        start();

        assertThat(sound.isMuted()).isTrue();
        assertThat(sound.volume()).isEqualTo(100);
        engine.settings().put("sound.volume", "loud");
        assertThat(sound.volume()).isEqualTo(70);
    }

    @Test
    void theRealSpeakerCopesWithOrWithoutADevice() {
        assertThatNoException().isThrownBy(() -> new SystemSpeaker().play(Sound.CLICK, 0));
    }

    private Game follow(GameSettings.Builder settings) {
        Game game = engine.games().start(settings.build()).value();
        sound.follow(game);
        return game;
    }

    private static void play(Game game, String point) {
        Snapshot now = game.snapshot();
        assertThat(game.act(now.personToAct().orElseThrow(), now.token(), Action.place(Point.of(point)))
                        .join()
                        .refusal())
                .isEmpty();
    }

    private String next() {
        return Await.present("a sound", () -> Optional.ofNullable(heard.poll()));
    }
}
