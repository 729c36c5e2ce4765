package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.format.LoadedGame;
import gomoku.api.record.GameRecord;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds for every text format. */
class TextFormatProperties extends OnShelf {
    private static final List<String> NOISE = List.of("?", "zz", "§", "%", "见", "~~");

    @Property(tries = 240)
    void aFileGivesTheGamesThatWereWrittenInIt(@ForAll long seed, @ForAll TextSample format) {
        List<TextSample.Game> games = format.games(new Random(seed), 4);

        assertHolds(format, format.write(games), games);
    }

    @Property(tries = 400)
    void rewrappingAtAnySpaceChangesNothing(@ForAll long seed, @ForAll TextSample format) {
        Random random = new Random(seed);
        List<TextSample.Game> games = format.games(random, 3);
        int words = random.nextInt(1, 20);
        String text = format.mayBeRewrapped
                ? Pattern.compile("\\s+")
                        .matcher(format.write(games))
                        .replaceAll(gap -> random.nextInt(words) == 0 ? "\n" : " ")
                : format.write(games).replace("\n", "\r\n\r\n");

        assertHolds(format, text, games);
    }

    @Property(tries = 600)
    void noMoveIsLostWithoutAWarning(@ForAll long seed, @ForAll TextSample format) {
        Random random = new Random(seed);
        List<TextSample.Game> games = format.games(random, 3);
        StringBuilder text = new StringBuilder(format.write(games));
        text.insert(random.nextInt(text.length()), NOISE.get(random.nextInt(NOISE.size())));

        Ruling<List<LoadedGame>> read = shelf.read(format.fileName, text.toString());

        if (read.isAccepted()
                && read.value().stream().allMatch(game -> warnings(game).isEmpty())) {
            assertThat(read.value().stream().map(shelf::moves).collect(Collectors.joining(" ")))
                    .as(text.toString())
                    .isEqualTo(games.stream().map(TextFormatProperties::moves).collect(Collectors.joining(" ")));
        }
    }

    @Property(tries = 40)
    void aDiagramGivesItsStones(@ForAll long seed) {
        Random random = new Random(seed);
        Board board = shelf.end(Shelf.game(
                        "freestyle", TextSample.Game.random(random, false).words(" ")))
                .board();

        assertThat(shelf.end(shelf.open("a.txt", diagram(board, random.nextBoolean()))
                                .record())
                        .board())
                .isEqualTo(board);
    }

    static String diagram(Board board, boolean wide) {
        StringBuilder text = new StringBuilder();
        for (int row = board.size() - 1; row >= 0; row--) {
            text.append((wide ? "%02d" : "%2d").formatted(row + 1));
            for (int column = 0; column < board.size(); column++) {
                int cell = board.stoneAt(new Point(column, row))
                        .map(Colour::ordinal)
                        .orElse(2);
                text.append(wide ? "" : " ").append((wide ? "●○┼" : "XO.").charAt(cell));
            }
            text.append('\n');
        }
        return text.toString();
    }

    private void assertHolds(TextSample format, String text, List<TextSample.Game> games) {
        List<LoadedGame> read = shelf.read(format.fileName, text).value();

        assertThat(read)
                .as(text)
                .map(shelf::moves)
                .isEqualTo(games.stream().map(TextFormatProperties::moves).toList());
        for (int i = 0; i < games.size(); i++) {
            GameRecord game = read.get(i).record();
            assertThat(warnings(read.get(i))).as(text).isEmpty();
            assertThat(game.result().flatMap(Outcome::winner))
                    .as(text)
                    .isEqualTo(Optional.of(games.get(i).winner()).filter(any -> format.hasResults()));
            assertThat(game.name(game.seatOf(Colour.BLACK))).as(text).isEqualTo(format.hasNames() ? "Ann" : "");
        }
    }

    private static List<String> warnings(LoadedGame game) {
        return game.warnings().stream()
                .filter(warning -> !warning.startsWith("The rule is not stored"))
                .toList();
    }

    private static String moves(TextSample.Game game) {
        return game.moves(Point::toString, "pass", " ");
    }
}
