package gomoku.ai.minimax.board;

import gomoku.api.board.Colour;
import gomoku.api.fouls.Foul;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.LineRules;
import java.util.Set;

/**
 * All that the engine's tables depend on.
 *
 * @param length how many stones in a line win
 * @param blockedEnds whether a line of just that length fails when opposing stones touch both of its ends
 */
public record Rules(int length, boolean blockedEnds, Side black, Side white) {
    public static final int BLACK = 0;
    public static final int WHITE = 1;

    /** How far a table looks each way along a line. */
    public static final int MAX_REACH = 5;

    /** What one colour may and may not do. */
    public record Side(boolean overlineWins, boolean overlineFoul, boolean doubleFourFoul, boolean doubleThreeFoul) {
        static Side of(FoulRules description, Colour colour) {
            Set<Foul> fouls = description.fouls(colour);
            return new Side(
                    description.lines().overline(colour) == LineRules.Overline.WINS,
                    fouls.contains(Foul.OVERLINE),
                    fouls.contains(Foul.DOUBLE_FOUR),
                    fouls.contains(Foul.DOUBLE_THREE));
        }

        public boolean hasFouls() {
            return overlineFoul || doubleFourFoul || doubleThreeFoul;
        }
    }

    public static Rules of(LineRules description) {
        return of(FoulRules.of(description));
    }

    public static Rules of(FoulRules description) {
        return new Rules(
                description.lines().length(),
                description.lines().blockedEndsSpoil(),
                Side.of(description, Colour.BLACK),
                Side.of(description, Colour.WHITE));
    }

    public Side side(int side) {
        return side == BLACK ? black : white;
    }

    /** Whether tables can express these rules; those that they cannot are searched through the referee. */
    public boolean fitTables() {
        boolean fouls = black.hasFouls() || white.hasFouls();
        return length >= 4 && reach() <= MAX_REACH && !(fouls && (blockedEnds || length != 5));
    }

    /** How many neighbours each way decide what a stone makes: one more when it matters what ends the line. */
    int reach() {
        return black.overlineWins() && white.overlineWins() && !blockedEnds ? length - 1 : length;
    }
}
