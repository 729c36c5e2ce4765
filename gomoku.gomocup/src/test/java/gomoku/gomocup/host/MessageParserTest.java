package gomoku.gomocup.host;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gomoku.api.ai.Thought;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageParserTest {
    private final MessageParser thoughts = new MessageParser();

    @BeforeEach
    void begin() {
        thoughts.begin(Board.empty(15));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            Depth 9-14 | Eval -27 | Time 8ms | C2 D3;Speed 7K | Node 19K | Time 9ms # [c14, d13] depth 9 score -27 nodes 19000
            Depth 9-14 | Eval +M7 | Time 8ms | C14 D13                              # [c14, d13] depth 9 win in 7 nodes 0
            dep 5-9 ev -v4 nd 2m tm 245 sp 937                                      # [c14] depth 5 win in -4 nodes 2000000
            depth=8 NPS=5k;best: [2,1] val=60;bestLine: [2,1] [3,2]                 # [c14, d13] depth 8 score 60 nodes 0
            depth 3 multipv 1 ev 5 pv 2,1;depth 4 multipv 2 ev -9 pv 8,8            # [c14] depth 3 score 5 nodes 0
            depth 3 ev 5 pv 2,1 3,2 2,1 99,99                                       # [c14, d13] depth 3 score 5 nodes 0
            depth 3 ev -M8 pv 9,9 3,2                                               # [c14] depth 3 unvalued nodes 0
            depth 3 ev 5 pv 9,9 3,2                                                 # [c14] depth 3 score 5 nodes 0
            """)
    void readsTheCommonWaysOfReportingASearch(String messages, String expected) {
        Stream.of(messages.split(";", -1)).forEach(thoughts::accept);
        assertEquals(expected, describe(thoughts.conclude(Point.of("c14")).orElseThrow()));
    }

    @Test
    void showsNoLineUntilItKnowsWhichWayUpTheEngineCounts() {
        assertEquals(Optional.empty(), thoughts.accept("depth 1 pv c2"));
        thoughts.conclude(Point.of("c14"));
        begin();
        assertEquals(
                List.of(Point.of("e11")),
                thoughts.accept("depth 1 pv e5").orElseThrow().line());
    }

    @Test
    void makesNothingOfSmallTalk() {
        assertEquals(Optional.empty(), thoughts.accept("Good luck, and mind h8! Depth 99999999999999999999"));
        assertEquals(Optional.empty(), thoughts.conclude(Point.of("h8")));
    }

    private static String describe(Thought thought) {
        String value = thought.winIn().isPresent()
                ? "win in " + thought.winIn().getAsInt()
                : thought.score().isPresent() ? "score " + thought.score().getAsInt() : "unvalued";
        return thought.line() + " depth " + thought.depth() + " " + value + " nodes " + thought.nodes();
    }
}
