package gomoku.study.threats;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.study.ForcedFoul;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.DefenceList;
import gomoku.api.study.Solver.Means;
import gomoku.study.RuledPosition;
import gomoku.study.StopSignals;
import gomoku.study.analysis.Scores;
import gomoku.support.ui.BackgroundTasks;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** The win that the other side threatens on a board, and the moves that stop it, while the user wants to see them. */
public final class BoardDefences {
    private static final Duration TIME_FOR_FOURS = Duration.ofSeconds(10);

    /** A win by threats gets a quick answer first, and better ones while moves are left open. */
    private static final List<Duration> TIMES_FOR_THREATS =
            List.of(Duration.ofSeconds(1), Duration.ofSeconds(5), Duration.ofSeconds(30));

    private static final int MOST_NAMED = 24;

    /** What was found so far. The threat ends before the move of no meaning, if it forces a foul. */
    public record Threatened(
            Colour attacker, Means means, DefenceList list, Optional<ForcedFoul> foul, boolean searching) {
        public List<Point> threat() {
            return foul.map(ForcedFoul::line).orElse(list.threat().line());
        }

        /** Whether too many moves are open to name or flag each. */
        public boolean isWideOpen() {
            return list.unknown().size() > MOST_NAMED;
        }
    }

    private final BoardService boards;
    private final Supplier<Optional<Solver>> solver;
    private final BackgroundTasks tasks;
    private final Runnable onChange;
    private Optional<RuledPosition> position = Optional.empty();
    private Optional<Ruling<Threatened>> found = Optional.empty();
    private AtomicBoolean cancelled = new AtomicBoolean();
    private boolean on;

    public BoardDefences(
            BoardService boards, Supplier<Optional<Solver>> solver, BackgroundTasks tasks, Runnable onChange) {
        this.boards = boards;
        this.solver = solver;
        this.tasks = tasks;
        this.onChange = onChange;
    }

    /** Takes in the position whose defences may be shown now. */
    public void follow(Optional<RuledPosition> shown) {
        if (!shown.equals(position)) {
            position = shown;
            restart();
        }
    }

    public boolean isAvailable() {
        return solver.get().isPresent();
    }

    public boolean isOn() {
        return on && position.isPresent();
    }

    public void toggle() {
        on = !on;
        restart();
        onChange.run();
    }

    public Optional<Threatened> threatened() {
        return found.filter(Ruling::isAccepted).map(Ruling::value);
    }

    /** Empty text while they are not shown, and once the game is over. */
    public String inWords() {
        if (open().isEmpty()) {
            return "";
        }
        return found.map(answer -> answer.isAccepted() ? inWords(answer.value()) : answer.refusal())
                .orElse(tr("Looking for a threat…"));
    }

    private Optional<RuledPosition> open() {
        return position.filter(now -> on && now.position().outcome().isEmpty());
    }

    private void restart() {
        cancelled.set(true);
        cancelled = new AtomicBoolean();
        found = Optional.empty();
        open().ifPresent(subject -> ask(subject, 0, cancelled));
    }

    private void ask(RuledPosition subject, int round, AtomicBoolean dropped) {
        BooleanSupplier stop = () -> dropped.get() || tasks.isClosing();
        tasks.ask(
                () -> subject.referee(boards).flatMap(referee -> search(referee, subject.position(), round, stop)),
                answer -> {
                    if (!stop.getAsBoolean()) {
                        found = Optional.of(answer);
                        if (answer.isAccepted() && answer.value().searching()) {
                            ask(subject, round + 1, dropped);
                        }
                        onChange.run();
                    }
                });
    }

    private Ruling<Threatened> search(Referee referee, Position facing, int round, BooleanSupplier stop) {
        Optional<Solver> able = solver.get().filter(installed -> installed.supports(referee.rules()));
        if (able.isEmpty()) {
            return Ruling.refused(tr(
                    "The solver cannot work under {0}. Try the analysis.",
                    referee.rules().name()));
        }
        Means means = round == 0 ? Means.FOURS : Means.THREATS;
        Duration time = round == 0 ? TIME_FOR_FOURS : TIMES_FOR_THREATS.get(round - 1);
        DefenceList list = able.get().defences(referee.rules(), facing, means, StopSignals.after(time, stop));
        boolean unsettled = list.threat().verdict() == Solver.Verdict.UNKNOWN
                || !list.unknown().isEmpty();
        boolean goesOn = round == 0 ? !list.threat().isWin() : unsettled && round < TIMES_FOR_THREATS.size();
        Position passed = facing.withToMove(facing.toMove().other());
        return Ruling.accepted(new Threatened(
                passed.toMove(),
                means,
                list,
                ForcedFoul.in(referee, passed, list.threat().line()),
                goesOn));
    }

    private static String inWords(Threatened found) {
        DefenceList list = found.list();
        String attacker = found.attacker().title();
        if (!list.threat().isWin()) {
            if (found.searching()) {
                return tr("{0} threatens no win by fours. Looking for one by threats…", attacker);
            }
            return list.threat().verdict() == Solver.Verdict.NONE
                    ? tr("{0} threatens no win by fours or threats.", attacker)
                    : tr("{0} threatens no win by fours, and none by threats was found.", attacker);
        }
        List<String> parts = new ArrayList<>();
        String threat = Scores.moves(found.threat());
        parts.add(
                found.means() == Means.FOURS
                        ? tr("{0} threatens to win by fours: {1}", attacker, threat)
                        : tr("{0} threatens to win by threats: {1}", attacker, threat));
        found.foul().map(ForcedFoul::sentence).ifPresent(parts::add);
        if (!list.defences().isEmpty()) {
            parts.add(tr("✓ Defences: {0}", some(list.defences())));
        } else if (list.unknown().isEmpty()) {
            parts.add(tr("No move stops it."));
        }
        if (!list.delays().isEmpty()) {
            parts.add(tr("Fours that only put it off, marked 4: {0}", some(list.delays())));
        }
        if (found.isWideOpen()) {
            int open = list.unknown().size();
            parts.add(
                    found.searching()
                            ? tr("{0} other moves are still being tried…", open)
                            : tr("The {0} tinted moves were not refuted in the time, and may hold.", open));
        } else if (!list.unknown().isEmpty()) {
            parts.add(
                    found.searching()
                            ? tr("? Still being tried: {0}", some(list.unknown()))
                            : tr("? Not refuted, and may hold: {0}", some(list.unknown())));
        }
        return String.join("\n", parts);
    }

    /** The board shows them all. */
    private static String some(List<Point> points) {
        return points.size() > MOST_NAMED ? Scores.moves(points.subList(0, MOST_NAMED)) + " …" : Scores.moves(points);
    }
}
