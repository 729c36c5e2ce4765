package gomoku.lab.book;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import gomoku.ai.minimax.book.PositionBook;
import gomoku.ai.minimax.book.PositionBook.KnownMove;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Position;
import gomoku.lab.trainer.LabCommands;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class BookBuilderTest {
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();

    @TempDir
    Path folder;

    @Test
    void buildsAnOpeningAndResumesToTheSameBook() throws IOException {
        assertEquals(0, build("D11", "50000"), this::output);
        byte[] whole = Files.readAllBytes(folder.resolve("openings.book"));
        PositionBook book = PositionBook.read(whole);
        Position opening = BookBatch.after(
                BookBatch.EMPTY_BOARD, NamedOpening.parse("D11").orElseThrow().stones(15));
        KnownMove fourth = book.moves("renju", opening).get(0);
        List<KnownMove> fifths = book.moves("renju", BookBatch.after(opening, fourth.point()));
        assertEquals(
                fourth.entry().score(),
                book.find("renju", opening).orElseThrow().score());
        assertTrue(
                fifths.size() >= fourth.entry().rankedMoves() && fourth.entry().rankedMoves() == 12);

        Files.delete(folder.resolve("0000002.part"));
        assertEquals(0, build("D11", "50000"));
        assertArrayEquals(whole, Files.readAllBytes(folder.resolve("openings.book")));

        assertEquals(1, build("D11", "60000"));
        assertTrue(output().contains("holds other work"), this::output);
    }

    @Test
    void namesWhatIsWrongWithACall() {
        assertEquals(2, build("D14", "50000"));
        assertEquals(2, build("D1", "10"));
        assertTrue(output().contains("no opening D14") && output().contains("--nodes must be"), this::output);
    }

    private int build(String opening, String nodes) {
        var log = new PrintStream(output, true, StandardCharsets.UTF_8);
        List<String> arguments =
                List.of(folder.toString(), "--openings", opening, "--nodes", nodes, "--starts", "0", "--threads", "1");
        return LabCommands.run(new BookBuilder(log), arguments, log, log);
    }

    private String output() {
        return output.toString(StandardCharsets.UTF_8);
    }
}
