package gomoku.library.games;

import gomoku.library.index.Facet;
import gomoku.library.index.GameResult;
import gomoku.library.index.Steps;
import java.util.Map;

/**
 * A game that is ready to be stored. Making it takes no lock on the library.
 *
 * @param fingerprint equal for two copies of one game
 * @param terms one for each facet but the number of moves
 * @param sgf the whole record
 */
@SuppressWarnings("ArrayRecordComponent") // They are only handed on.
public record NewGame(
        byte[] fingerprint,
        Map<Facet, Term> terms,
        String ruleId,
        int size,
        GameResult result,
        int moveCount,
        Steps steps,
        byte[] sgf) {}
