package gomoku.ai.minimax.network;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.ai.minimax.Positions;
import gomoku.ai.minimax.board.Cells;
import gomoku.ai.minimax.board.PatternBoard;
import gomoku.ai.minimax.eval.Evaluations;
import gomoku.ai.minimax.eval.Evaluator;
import gomoku.api.board.Point;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;

class FirstVersionTest {
    private static final int LENGTH_WITH_TWO_SIDES = 726_016;

    /** Release 1.0's score and its rating of h9, after each move. */
    private static final List<Integer> RELEASED = List.of(7, 14, 5, -9, 10, -28, 7, 47, 8, 76, 5, 118, -2, 56);

    @Test
    void aFileOfVersion1ComputesWhatItAlwaysDidAlsoAfterItIsWrittenAnew() throws IOException {
        NetworkFile file = NetworkFile.read(new ByteArrayInputStream(randomFile()));
        assertThat(opinions(file)).isEqualTo(RELEASED);
        assertThat(opinions(NetworkFile.read(new ByteArrayInputStream(file.bytes()))))
                .isEqualTo(RELEASED);
    }

    private static byte[] randomFile() {
        var random = new Random(1);
        ByteBuffer bytes = ByteBuffer.allocate(LENGTH_WITH_TWO_SIDES);
        bytes.put("GMKN".getBytes(US_ASCII)).putInt(1).putInt(2);
        while (bytes.remaining() > Integer.BYTES) {
            bytes.putShort((short) (random.nextInt(121) - 60));
        }
        var crc = new CRC32();
        crc.update(bytes.array(), 0, bytes.position());
        return bytes.putInt((int) crc.getValue()).array();
    }

    private static List<Integer> opinions(NetworkFile file) {
        var network = new NeuralNetwork(
                Evaluations.of(Positions.RENJU).orElseThrow().patterns(), file, 1, ScalarKernels::new);
        PatternBoard board = network.newBoard(15);
        Evaluator evaluator = network.evaluator(board);
        var opinions = new ArrayList<Integer>();
        int[] rating = new int[1];
        for (String move : List.of("h8", "i9", "j8", "i8", "i7", "g9", "k9")) {
            board.play(Cells.of(Point.of(move)));
            evaluator.rate(new int[] {Cells.of(Point.of("h9"))}, 1, rating);
            opinions.addAll(List.of(evaluator.score(), rating[0]));
        }
        return opinions;
    }
}
