package gomoku.library;

import static gomoku.library.LibraryFixture.position;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.StoneShape;
import gomoku.api.rules.RuleSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
    private static LibraryFixture home;

    /** It has no description, as a rule set with captures has none. */
    private static final class Undescribed implements RuleSet {
        @Override
        public String id() {
            return "odd";
        }

        @Override
        public String name() {
            return "Odd";
        }

        @Override
        public Ruling<Position> play(Position position, Move move) {
            return Ruling.accepted(position.after(move));
        }
    }

    @BeforeAll
    static void fill(@TempDir Path folder) throws IOException {
        home = new LibraryFixture(folder);
        home.engine.add(new Undescribed());
        home.add("club.sgf", """
                (;CA[UTF-8]SZ[15]RU[renju]PB[Ants Soosõrv]PW[Dong Cao]GKNW[曹冬]EV[World Cup]DT[2023-08-05]RE[B+R];B[hh];W[hg];B[ig])
                (;SZ[15]RU[renju]PB[Владимир Сушков]PW[Ann]EV[Cup 100%]DT[2024.3.7]RE[W+R];B[hh];W[gh];B[fh];W[aa])
                (;SZ[15]RU[standard]PB[Anna]PW[Łukasz Groß]DT[2024]RE[0];B[hh];W[hg];B[ji])
                (;SZ[20]RU[freestyle]PB[x'); DROP TABLE game; --]PW[Ann]DT[05/06/2022];B[aa])
                (;SZ[15]RU[standard]GKV[1.1]GKO[swap2]PB[Zoe]PW[Anna];B[aa];W[ig];B[jf]GKD[swap];W[gg])
                (;SZ[15]RU[freestyle]AB[aa][ba]AW[ca]PL[W];W[da];W[ea])
                (;SZ[15]RU[odd];B[aa];W[ca];B[ba])
                """);
    }

    @AfterAll
    static void close() {
        home.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            PLAYER  | soosorv         | 1
            PLAYER  | ＣＡＯ, Dong     | 1
            PLAYER  | 曹               | 1
            PLAYER  | СУШКОВ          | 2
            PLAYER  | lukasz gross    | 3
            PLAYER  | ann             | 2 4
            PLAYER  | an              | 1 2 3 4 5
            BLACK   | anna            | 3
            WHITE   | anna            | 5
            PLAYER  | '); drop table  | 4
            PLAYER  | ' OR 1=1 --     | ""
            PLAYER  | %               | ""
            PLAYER  | A_n             | ""
            PLAYER  | ,               | ""
            EVENT   | cup             | 1 2
            EVENT   | %               | 2
            FROM    | 2024-03-08      | 3
            FROM    | 2023/8          | 1 2 3
            TO      | 2023年8月4日      | 4
            RULE    | Standard        | 3 5
            SIZE    | 20              | 4
            OPENING | d1              | 2
            OPENING | 花月             | 1
            OPENING | shingetsu       | 3
            OPENING | swap2           | 5
            RESULT  | draw            | 3
            RESULT  | unknown         | 4 5 6 7
            """)
    void aFilterFindsWhatAPersonMeans(Field field, String text, String ids) {
        assertThat(home.ids(GameFilter.ALL.with(field, text)).stream()
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(ids);
    }

    @ParameterizedTest
    @CsvSource({
        "FROM, 05/06/2022, A date is",
        "TO, 2024-13, A date is",
        "RESULT, 1-0, A result is",
        "COLLECTION, x, There is no"
    })
    void aFilterThatMeansNothingIsRefused(Field field, String text, String start) {
        assertThat(home.library
                        .find(GameFilter.ALL.with(field, text), Order.ADDED, false)
                        .refusal())
                .startsWith(start);
    }

    @Test
    void bothEndsOfAPeriodApply() {
        assertThat(home.ids(GameFilter.ALL.with(Field.FROM, "2023").with(Field.TO, "2023-12")))
                .containsExactly(1);
    }

    @Test
    void whatIsUnknownComesLastInEitherDirection() {
        assertThat(home.library.find(GameFilter.ALL, Order.DATE, true).value()).containsExactly(2, 3, 1, 4, 7, 6, 5);
        assertThat(home.library.find(GameFilter.ALL, Order.BLACK, false).value())
                .containsExactly(3, 1, 4, 5, 2, 6, 7);
        assertThat(home.library.find(GameFilter.ALL, Order.MOVES, true).value()).containsExactly(5, 2, 7, 3, 1, 6, 4);
    }

    @Test
    void movesAreNamedAsPlayersNameThem() {
        assertThat(home.library
                        .explore("renju", position("h8"), GameFilter.ALL)
                        .value()
                        .moves()
                        .keySet())
                .map(Move::toString)
                .containsExactly("h9");
    }

    @Test
    void aGameFromASetUpHasItsOwnPositionsAndNotTheEmptyBoard() {
        Board setUp = Board.empty(15)
                .with(Point.of("a1"), Colour.BLACK)
                .with(Point.of("a2"), Colour.BLACK)
                .with(Point.of("a3"), Colour.WHITE);
        Position again = Position.of(setUp.with(Point.of("a4"), Colour.WHITE), Colour.WHITE);

        assertThat(home.ids(GameFilter.ALL.reaching("freestyle", position("")))).isEmpty();
        assertThat(home.ids(GameFilter.ALL.reaching("freestyle", Position.of(setUp, Colour.WHITE))))
                .containsExactly(6);
        assertThat(home.library
                        .explore("freestyle", again, GameFilter.ALL)
                        .value()
                        .moves()
                        .keySet())
                .containsExactly(Move.at(Colour.WHITE, Point.of("a5")));
    }

    @Test
    void aRuleSetThatOptsOutIsListedButHasNoPositionsOrShapes() {
        StoneShape shape = new StoneShape(Set.of(Point.of("h8"), Point.of("h9")), Set.of(Point.of("h10")), Set.of());

        assertThat(home.ids(GameFilter.ALL.showing(shape))).containsExactly(6);
        assertThat(home.ids(GameFilter.ALL.with(Field.RULE, "odd"))).containsExactly(7);
        assertThat(home.games().get(6).moves()).map(Move::toString).containsExactly("a15", "c15", "b15");
        assertThat(home.library.explore("odd", position("a15"), GameFilter.ALL).refusal())
                .contains("more than its stones");
    }
}
