package gomoku.gomocup.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gomoku.api.ai.AiOptions;
import gomoku.gomocup.process.EngineSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InfoCommandsTest {
    @Test
    void aSeatsThreadsAndHashReachTheEngine() {
        AiOptions seat = AiOptions.DEFAULT.withValues(Map.of("threads", "3", "hash", "4096"));

        assertEquals(
                List.of("INFO max_memory 4294967296", "INFO thread_num 3"),
                new InfoCommands(engine(), seat).forProcess());
    }

    @Test
    void whatTheEnginesOwnOptionsFixIsNotOfferedForASeat() {
        assertEquals("[threads, hash]", InfoCommands.seatOptions(engine()).toString());
        assertEquals("[hash]", InfoCommands.seatOptions(engine("THREAD_NUM 2")).toString());
    }

    private static EngineSpec engine(String... options) {
        return new EngineSpec("Engine", Path.of("engine"), List.of(), List.of(options));
    }
}
