package gomoku.api.study;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.RuleSet;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.osgi.annotation.versioning.ProviderType;

/** The service that proves forced wins. Its calls run on the caller's thread until they are done or told to stop. */
@ProviderType
public interface Solver {
    /** What every move of the attacker must be. Later releases may add to the list. */
    enum Means {
        /** Fours only. */
        FOURS,
        /** Fours, open threes and whatever else threatens a win by fours. */
        THREATS
    }

    /** {@code NONE} is said only after an exhaustive search, and {@code UNKNOWN} when the search was stopped. */
    enum Verdict {
        /** The attacker wins by force. */
        WIN,
        /** The attacker has no win by these means. */
        NONE,
        /** Neither was proved. */
        UNKNOWN
    }

    /** A verdict on the attacker's prospects, and the moves of both sides that show it. */
    record Finding(Verdict verdict, List<Point> line) {
        /** Copies the line. */
        public Finding {
            line = List.copyOf(line);
        }

        /** Whether the verdict is {@link Verdict#WIN}. */
        public boolean isWin() {
            return verdict == Verdict.WIN;
        }
    }

    /**
     * What the side to move can do about the other side's win. Every lawful move that is in no list loses by the same
     * means. Without a threat the lists are empty.
     *
     * @param threat the other side's prospects if it could move now
     * @param defences the moves after which it has no such win, and fours that start a win of the mover's own by fours
     * @param delays the fours after whose block the threat still stands
     * @param unknown the moves that were neither refuted nor cleared when the search was stopped
     */
    record DefenceList(Finding threat, List<Point> defences, List<Point> delays, List<Point> unknown) {
        /** Copies the lists. */
        public DefenceList {
            defences = List.copyOf(defences);
            delays = List.copyOf(delays);
            unknown = List.copyOf(unknown);
        }
    }

    /** Whether it can work under these rules. Where it cannot, every verdict is {@code UNKNOWN}. */
    boolean supports(RuleSet rules);

    /** Has the side to move a forced win? The line of a win goes through to the end; other lines are empty. */
    Finding attack(RuleSet rules, Position position, Means means, BooleanSupplier stop);

    /**
     * Has the other side a win by threats, whatever the side to move replies? The line of a win starts with the reply
     * that holds out longest. Any other line is the one reply that looks best, if one was found.
     */
    Finding defend(RuleSet rules, Position position, BooleanSupplier stop);

    /** Which win by these means does the other side threaten, and which moves stop it? */
    DefenceList defences(RuleSet rules, Position position, Means means, BooleanSupplier stop);
}
