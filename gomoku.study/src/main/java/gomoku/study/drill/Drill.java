package gomoku.study.drill;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.study.book.MoveVerdict;
import gomoku.study.book.Repertoire;
import gomoku.study.book.RepertoireMove;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.random.RandomGenerator;

/** Line after line of a library, in which the user plays one colour and is told on leaving it. */
public final class Drill {
    /** What the present line waits for. */
    public enum Stage {
        /** The user's move. */
        ASKING,
        /** The same, after a miss, with the library's moves shown. */
        CORRECTING,
        /** {@link Drill#reply()}. */
        REPLYING,
        /** {@link Drill#nextLine()}. */
        ENDED
    }

    /**
     * The user's last move.
     *
     * @param known the library's word on it, if it has the move
     * @param others the library's other good moves there
     */
    public record Guess(Point point, Optional<RepertoireMove> known, List<RepertoireMove> others) {}

    private final DrillScope scope;
    private final DrillLog log;
    private final DrillMap map;
    private final LinePlanner planner;
    private final Referee referee;
    private Position position;
    private List<RepertoireMove> moves = List.of();
    private Stage stage = Stage.ENDED;
    private Optional<Guess> guess = Optional.empty();
    private DrillTally tally;
    private int lineNumber;
    private int asked;
    private int missed;
    private boolean taught = true;

    /** Stands at the start of the first line. This can take seconds. */
    public Drill(DrillScope scope, Referee referee, DrillLog log, RandomGenerator chance, BooleanSupplier cancelled) {
        this.scope = scope;
        this.referee = referee;
        this.log = log;
        map = new DrillMap(scope, log, cancelled);
        planner = new LinePlanner(scope, map, log, chance);
        position = scope.start();
        tally = map.tally();
        nextLine();
    }

    public void nextLine() {
        lineNumber++;
        asked = 0;
        missed = 0;
        guess = Optional.empty();
        // Giving up a line is no sign that it had nothing to teach.
        Position start = planner.begin(taught || stage != Stage.ENDED);
        taught = false;
        arriveAt(start);
    }

    /** Judges the user's move, or says why it cannot be played at all. */
    public Optional<String> play(Point point) {
        if (stage != Stage.ASKING && stage != Stage.CORRECTING) {
            return Optional.empty();
        }
        Ruling<Position> next = after(point);
        if (next.isRefused()) {
            return Optional.of(next.refusal());
        }
        long key = Repertoire.keyOf(next.value());
        Optional<RepertoireMove> listed = scope.library().movesAt(position).stream()
                .filter(move -> move.key() == key)
                .findFirst();
        Optional<RepertoireMove> known = listed.or(() -> scope.library().moveInto(next.value()));
        // A five needs no library.
        boolean wins = next.value().outcome().flatMap(Outcome::winner).equals(Optional.of(scope.mine()));
        boolean isRight = wins
                || moves.stream().anyMatch(move -> move.key() == key)
                || known.filter(move -> move.verdict() != MoveVerdict.LOSING).isPresent();
        guess = Optional.of(new Guess(
                point, known, moves.stream().filter(move -> move.key() != key).toList()));
        grade(isRight);
        if (isRight) {
            arriveAt(next.value());
        }
        return Optional.empty();
    }

    /** Shows the library's moves, which counts as a miss. */
    public void reveal() {
        if (stage == Stage.ASKING) {
            guess = Optional.empty();
            grade(false);
        }
    }

    /** Plays the other side's move, if that is due. */
    public void reply() {
        if (stage == Stage.REPLYING) {
            Ruling<Position> next = after(planner.reply(moves).point());
            if (next.isAccepted()) {
                arriveAt(next.value());
            } else {
                stage = Stage.ENDED;
            }
        }
    }

    public DrillScope scope() {
        return scope;
    }

    public Position position() {
        return position;
    }

    public Stage stage() {
        return stage;
    }

    /** The library's moves that the line can go on with. */
    public List<RepertoireMove> moves() {
        return moves;
    }

    public Optional<Guess> guess() {
        return guess;
    }

    /** How well the user knows the position on the board. */
    public Mastery mastery() {
        return log.mastery(Repertoire.keyOf(position));
    }

    public DrillTally tally() {
        return tally;
    }

    public int lineNumber() {
        return lineNumber;
    }

    /** The questions of this line that have been answered, and of those {@link #missed()}. */
    public int asked() {
        return asked;
    }

    public int missed() {
        return missed;
    }

    /** Only the first answer to a question counts. */
    private void grade(boolean isRight) {
        if (stage == Stage.ASKING) {
            taught |= mastery() == Mastery.NEW;
            log.note(Repertoire.keyOf(position), isRight);
            asked++;
            missed += isRight ? 0 : 1;
            stage = Stage.CORRECTING;
            tally = map.tally();
        }
    }

    private void arriveAt(Position next) {
        position = next;
        moves = map.movesAt(next);
        stage = moves.isEmpty() ? Stage.ENDED : scope.isMine(next) ? Stage.ASKING : Stage.REPLYING;
        tally = map.tally();
    }

    private Ruling<Position> after(Point point) {
        return referee.apply(GameState.of(position), Action.place(point)).map(GameState::position);
    }
}
