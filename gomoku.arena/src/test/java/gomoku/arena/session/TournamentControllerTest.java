package gomoku.arena.session;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.arena.TestArena;
import gomoku.arena.play.TournamentRun;
import gomoku.arena.results.CrossTable;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TournamentControllerTest {
    @TempDir
    Path home;

    private TestArena testArena;
    private TournamentController controller;

    @BeforeEach
    void start() {
        testArena = new TestArena(home);
        controller = new TournamentController(testArena.arena);
    }

    @AfterEach
    void stop() {
        controller.close();
        testArena.close();
    }

    @Test
    void aTournamentIsPlayedListedAndOpenedAgain() {
        TournamentForm form = form("5s", "", "patterns", "random");
        TestArena.finish(controller.start(form).join().value());
        Path first = controller.tournament().orElseThrow().path();
        TestArena.finish(controller.start(form).join().value());

        assertThat(controller.lastForm()).isEqualTo(form);
        assertThat(controller.saved().join())
                .hasSize(2)
                .last()
                .extracting(SavedTournament::folder)
                .isEqualTo(first);
        assertThat(CrossTable.record(
                        controller.open(first).join().value().standings().total(0)))
                .isEqualTo("2-0-0");
    }

    @Test
    void aRunningTournamentIsNotReplacedButCanBeStoppedAndResumed() {
        AtomicBoolean gate = new AtomicBoolean();
        testArena.script("slow", TestArena.waitingFor(gate));
        TournamentRun run =
                controller.start(form("1m", "", "slow", "random")).join().value();

        assertThat(controller.start(form("5s", "", "patterns", "random")).join().refusal())
                .contains("Stop it first");

        controller.stop();
        TestArena.finish(run);
        gate.set(true);
        assertThat(TestArena.finish(controller.resume().join().value()).progress())
                .isEqualTo("2 of 2 games");
    }

    @Test
    void aMistakeInTheFormIsNamedAndLeavesNoFolder() {
        assertThat(controller.start(form("1s", "", "random")).join().refusal()).contains("two or more");
        assertThat(controller
                        .start(form("soon", "", "random", "blocker"))
                        .join()
                        .refusal())
                .contains("\"soon\"");
        assertThat(controller.start(form("1s", "", "random", "gone")).join().refusal())
                .contains("gone is not installed");
        assertThat(controller
                        .start(form("1s", "0,20", "random", "blocker", "patterns"))
                        .join()
                        .refusal())
                .contains("exactly two");
        assertThat(controller.saved().join()).isEmpty();
    }

    private static TournamentForm form(String moveTime, String sprt, String... players) {
        return new TournamentForm(List.of(players), false, 2, "freestyle", 9, "", "none", moveTime, "", sprt, 2);
    }
}
