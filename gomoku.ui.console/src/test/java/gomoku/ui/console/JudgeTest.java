package gomoku.ui.console;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.cli.Command;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JudgeTest {
    private ConsoleFixture fixture;

    @BeforeEach
    void open(@TempDir Path home) {
        fixture = new ConsoleFixture(home);
    }

    @AfterEach
    void close() {
        fixture.close();
    }

    @Test
    void theTextShowsTheBoardTheTurnAndTheFouls() throws Exception {
        assertThat(fixture.judge("--rule renju --size 7 c4a1e4a7d3g7d5g1").text())
                .isEqualToNormalizingNewlines("""
                c4a1e4a7d3g7d5g1: renju, 7x7, 8 moves
                    a b c d e f g
                 7  O . . . . . O  7
                 6  . . . . . . .  6
                 5  . . . X . . .  5
                 4  . . X ! X . .  4
                 3  . . . X . . .  3
                 2  . . . . . . .  2
                 1  O . . . . .(O) 1
                    a b c d e f g
                Black to move.
                Forbidden for Black: d4 (double three).

                """);
    }

    @Test
    void eachInputGetsItsObjectInOrderAndABadOneFailsAlone() throws Exception {
        ConsoleFixture.Call call = fixture.judge("--json true --rule renju h8a1h9a2h10a3h11a4h12 h8h8 g8i8h7h9/a1/b");

        assertThat(call.status).isEqualTo(Command.INPUT_FAILED);
        assertThat(call.json).hasSize(3);
        assertThat(call.json.get(0).toString())
                .contains(
                        "rule=renju, size=15",
                        "moves=[h8, a1, h9, a2, h10, a3, h11, a4, h12]",
                        "result=black",
                        "forbidden=[]");
        assertThat(call.json.get(1).keySet()).containsExactlyInAnyOrder("input", "error");
        assertThat(call.json.get(2).toString()).contains("moves=[]", "toMove=black", "result=null", "forbidden=[h8]");
    }
}
