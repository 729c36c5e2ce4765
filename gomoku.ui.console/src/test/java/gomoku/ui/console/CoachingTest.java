package gomoku.ui.console;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Point;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CoachingTest {
    private ConsoleFixture fixture;

    @BeforeEach
    void start(@TempDir Path home) {
        fixture = new ConsoleFixture(home);
    }

    @AfterEach
    void stop() {
        fixture.close();
    }

    @Test
    void nothingIsTakenBackOrUsedUpBeforeOnesOwnFirstMove() throws Exception {
        assertThat(fixture.play("--black edger --white human", "undo;board").said())
                .contains("There is no move to take back.")
                .noneMatch(line -> line.endsWith("4 take-backs left"));
    }

    @Test
    void aGameWithAHintIsCountedAsOneWithHelp() throws Exception {
        assertThat(fixture.play("--white patterns", "coach on;h8;hint;resign;progress")
                        .said())
                .contains("The coach is on.", "No rating yet")
                .anyMatch(line -> line.matches("Patterns +0 +1 +0 +1"));
    }

    @Test
    void theComputersOffersAreToldInTheOrderOfTheBoard() throws Exception {
        assertThat(
                        fixture
                                .play("--rule renju --opening soosyrv-8 --black patterns --white human", "stay;f6;8")
                                .said()
                                .stream()
                                .filter(line -> line.startsWith("Black offers "))
                                .map(line -> Point.of(line.substring("Black offers ".length()))))
                .hasSize(8)
                .isSorted();
    }
}
