package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Position;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.GameState;
import gomoku.api.rules.LineRules;
import gomoku.api.rules.Referee;
import gomoku.testkit.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Real files, which are not part of the project. Without them these tests are skipped. */
class PlayersFilesTest extends OnShelf {
    @ParameterizedTest
    @ValueSource(strings = {"psq", "rec", "sgf", "lib", "pos"})
    void everyFileOpensWholeAndByItsContent(String extension) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(SharedData.folder(extension))) {
            files = all.filter(file -> file.toString().endsWith("." + extension))
                    .toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            List<LoadedGame> games =
                    shelf.records().read(file, ReadOptions.DEFAULTS).value();
            List<LoadedGame> renamed =
                    shelf.read("renamed.dat", Files.readAllBytes(file)).value();

            assertThat(renamed)
                    .map(shelf::moves)
                    .isEqualTo(games.stream().map(shelf::moves).toList());
            assertThat(games.stream().flatMap(game -> game.warnings().stream()))
                    .as(file.toString())
                    .allMatch(warning -> warning.contains("assumed") || warning.contains("already occupied"));
        }
    }

    @Test
    void everyIndexedGameReplaysToItsListedEnding() throws IOException {
        Path folder = SharedData.folder("psq");
        List<String[]> rows = Files.readAllLines(folder.resolve("INDEX.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
        assertThat(rows).isNotEmpty();
        for (String[] row : rows) {
            Path file = folder.resolve(row[0]);
            checkEnding(
                    row,
                    shelf.records()
                            .read(file, ReadOptions.DEFAULTS.withRule(row[1]))
                            .value()
                            .get(0));
            if (!row[4].equals("-")) {
                checkEnding(
                        row,
                        shelf.records().read(file, ReadOptions.DEFAULTS).value().get(0));
            }
        }
    }

    @Test
    void aLibraryKeepsItsRuleAndABookOfDiagramsGivesEveryPuzzle() {
        Path gomoku = SharedData.folder("big-lib").resolve("horse_move.lib");
        Path renju = SharedData.folder("big-lib").resolve("Allrenjuopenings.lib");
        Path book = SharedData.folder("diagram").resolve("puzzles_big5_a.txt");

        assertThat(List.of(gomoku, renju))
                .map(file -> shelf.records()
                        .read(file, ReadOptions.DEFAULTS)
                        .value()
                        .get(0)
                        .record()
                        .ruleId())
                .containsExactly("freestyle", "renju");
        assertThat(shelf.records().read(book, ReadOptions.DEFAULTS).value())
                .hasSize(100)
                .allMatch(game ->
                        game.title().endsWith("黑先勝") && shelf.end(game.record()).toMove() == Colour.BLACK);
    }

    @Test
    void anOpeningTreeInGb2312SurvivesBothSgfAndLib() {
        Path file = SharedData.folder("sgf").resolve("opening_tree_gb2312.sgf");
        GameRecord game =
                shelf.records().read(file, ReadOptions.DEFAULTS).value().get(0).record();
        String comment = game.line().get(1).comment();

        assertThat(comment).startsWith("5手标记");
        assertThat(shelf.open("a.sgf", shelf.save(game, "a.sgf"))
                        .record()
                        .root()
                        .hasSameTreeAs(game.root()))
                .isTrue();
        assertThat(shelf.open("a.lib", shelf.save(game, "a.lib"))
                        .record()
                        .line()
                        .get(1)
                        .comment())
                .isEqualTo(comment.replace('\b', '\n'));
    }

    private void checkEnding(String[] row, LoadedGame game) {
        Position end = shelf.end(game.record());
        int listed = Integer.parseInt(row[3]);
        boolean occupied = row[5].equals("occupied_point");

        assertThat(game.record().size() + "x" + game.record().size()).as(row[0]).isEqualTo(row[2]);
        assertThat(end.moveCount()).as(row[0]).isEqualTo(occupied ? listed - 1 : listed);
        assertThat(end.outcome().flatMap(Outcome::winner).map(Colour::id).orElse("-"))
                .as(row[0])
                .isEqualTo(row[6]);
        assertThat(game.warnings().stream().anyMatch(warning -> warning.startsWith("Move " + listed + " ")))
                .as(row[0])
                .isEqualTo(occupied);
        if (!row[4].equals("-")) {
            assertThat(game.record()
                            .result()
                            .orElseThrow()
                            .winner()
                            .map(Colour::id)
                            .orElse("draw"))
                    .as(row[0])
                    .isEqualTo(row[4]);
        }
        if (row[5].equals("black_block_is_forbidden")) {
            Referee referee = shelf.referee(game.record());
            assertThat(referee.forbidden(GameState.of(end)).keySet())
                    .as(row[0])
                    .anyMatch(foul -> LineRules.inARow(5)
                            .winAt(end.board(), foul, Colour.WHITE)
                            .isPresent());
        }
    }
}
