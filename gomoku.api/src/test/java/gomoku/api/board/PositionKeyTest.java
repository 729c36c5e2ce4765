package gomoku.api.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PositionKeyTest {
    /** Users' libraries hold these numbers. If this fails, mend the code and leave the table. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            renju     | 15 | ''            | eddbdd5805f503b7 | IDENTITY
            renju     | 15 | h8            | d658aec7719a86be | IDENTITY
            renju     | 15 | h8 i9 j7      | f77a4284b059532d | ANTICLOCKWISE
            freestyle | 15 | h8 i9 j7      | f3ccb83c6c1cb8a2 | ANTICLOCKWISE
            freestyle | 20 | k10 a1 t3 c20 | c3ebc85fbf18b164 | MIRROR_TOP_BOTTOM
            standard  | 25 | y25 b1        | 634078ac9e33cb2b | ANTICLOCKWISE
            """)
    void versionOneNeverChanges(String rule, int size, String moves, String hash, Symmetry symmetry) {
        PositionKey key = PositionKey.of(rule, after(size, moves));
        assertThat(key).hasToString(hash);
        assertThat(key.symmetry()).isEqualTo(symmetry);
    }

    @Test
    void theOrderOfMovesDoesNotCountButColoursAndTheSideToMoveDo() {
        Position position = after(15, "h8 i9 j7 g7");
        assertThat(key(after(15, "j7 g7 h8 i9"))).isEqualTo(key(position));
        assertThat(key(after(15, "i9 h8 g7 j7"))).isNotEqualTo(key(position));
        assertThat(key(position.withToMove(Colour.WHITE))).isNotEqualTo(key(position));
    }

    @Test
    void aMoveFoundOnOneBoardLeadsToTheSamePositionOnATurnedOne() {
        Random random = new Random(1);
        for (int game = 0; game < 100; game++) {
            Position position = Position.empty(5 + random.nextInt(4));
            PositionHasher hasher = new PositionHasher("renju", position.board());
            for (int ply = 0; ply < 6; ply++) {
                List<Point> vacant = position.board().vacantPoints();
                Point point = vacant.get(random.nextInt(vacant.size()));
                Colour colour = position.toMove();
                Position next = position.after(Move.at(colour, point));
                for (Symmetry symmetry : Symmetry.ALL) {
                    Position turned = Position.of(symmetry.apply(position.board()), colour);
                    Point there = key(turned).fromCanonical(key(position).toCanonical(point));
                    assertThat(key(turned.after(Move.at(colour, there)))).isEqualTo(key(next));
                }
                hasher.toggle(point, colour);
                assertThat(hasher.hash(next.toMove())).isEqualTo(key(next).hash());
                position = next;
            }
        }
    }

    @Test
    void equivalentMovesShareOneCanonicalPoint() {
        PositionKey key = key(after(15, "h8 h9"));
        assertThat(key.ownSymmetries()).containsExactly(Symmetry.IDENTITY, Symmetry.MIRROR_LEFT_RIGHT);
        assertThat(key.toCanonical(Point.of("g7")))
                .isEqualTo(key.toCanonical(Point.of("i7")))
                .isNotEqualTo(key.toCanonical(Point.of("g9")));
    }

    @Test
    void symmetriesComposeAndInvert() {
        Point point = Point.of("b1");
        assertThat(Symmetry.CLOCKWISE.apply(point, 15)).hasToString("a14");
        for (Symmetry first : Symmetry.ALL) {
            assertThat(first.then(first.inverse())).isEqualTo(Symmetry.IDENTITY);
            for (Symmetry second : Symmetry.ALL) {
                assertThat(first.then(second).apply(point, 15)).isEqualTo(second.apply(first.apply(point, 15), 15));
            }
        }
    }

    private static PositionKey key(Position position) {
        return PositionKey.of("renju", position);
    }

    private static Position after(int size, String moves) {
        Position position = Position.empty(size);
        for (String name : moves.isEmpty() ? List.<String>of() : List.of(moves.split(" "))) {
            position = position.after(Move.at(position.toMove(), Point.of(name)));
        }
        return position;
    }
}
