package gomoku.study.threats;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.study.ForcedFoul;
import gomoku.api.study.Solver;
import gomoku.api.ui.Messages;
import gomoku.study.RuledPosition;
import gomoku.study.memory.ResultMemory;
import gomoku.study.notebook.Study;
import gomoku.support.ui.ProgressTasks;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Looks for a forced win at the study's cursor, and adds it to the tree as a numbered line. */
public final class NotebookSolver {
    private static final Duration TIME_FOR_FOURS = Duration.ofSeconds(2);
    private static final Duration TIME_FOR_THREATS = Duration.ofSeconds(20);

    private final Study study;
    private final BoardService boards;
    private final Supplier<Optional<Solver>> solver;
    private final ResultMemory memory;
    private final ProgressTasks tasks;
    private final Messages messages;
    private Optional<RuledPosition> position = Optional.empty();

    public NotebookSolver(
            Study study,
            BoardService boards,
            Supplier<Optional<Solver>> solver,
            ResultMemory memory,
            ProgressTasks tasks,
            Messages messages) {
        this.study = study;
        this.boards = boards;
        this.solver = solver;
        this.memory = memory;
        this.tasks = tasks;
        this.messages = messages;
    }

    /** Takes in the position that may be solved now, and gives up on any other. */
    public void follow(Optional<RuledPosition> shown) {
        if (!shown.equals(position)) {
            position = shown;
            tasks.cancel();
        }
    }

    public boolean canSolve() {
        return position.filter(now -> now.position().outcome().isEmpty()).isPresent()
                && solver.get().isPresent();
    }

    public void solve() {
        RuledPosition asked = study.notebook().position();
        Colour side = asked.position().toMove();
        solver.get()
                .filter(any -> canSolve())
                .ifPresent(installed -> tasks.start(
                        tr("Looking for a forced win for {0}", side.title()),
                        task -> asked.referee(boards)
                                .flatMap(referee -> solve(installed, referee, asked.position(), task)),
                        solved -> show(asked, solved)));
    }

    private Ruling<WinFinder.Attack> solve(Solver installed, Referee referee, Position from, ProgressTasks.Task task) {
        RuleSet rules = referee.rules();
        if (!installed.supports(rules)) {
            return Ruling.refused(tr("The solver cannot work under {0}. Try the analysis.", rules.name()));
        }
        WinFinder.Attack attack =
                new WinFinder(installed, rules, task::isCancelled).attack(from, TIME_FOR_FOURS, TIME_FOR_THREATS);
        if (attack.isWin()) {
            memory.rememberWin(referee, from, attack.line());
        }
        return Ruling.accepted(attack);
    }

    private void show(RuledPosition asked, WinFinder.Attack solved) {
        Colour side = asked.position().toMove();
        List<Point> line = solved.line();
        if (solved.isWin()) {
            int moves = (line.size() + 1) / 2;
            Optional<ForcedFoul> foul = ForcedFoul.in(asked.refereeOrPlain(boards), asked.position(), line);
            study.showLine(foul.map(ForcedFoul::line).orElse(line));
            String win = solved.means() == Solver.Means.FOURS
                    ? trn(
                            moves,
                            "{1} wins by fours in {0} move, starting at {2}. The arrow keys step through it.",
                            "{1} wins by fours in {0} moves, starting at {2}. The arrow keys step through it.",
                            side.title(),
                            line.get(0))
                    : trn(
                            moves,
                            "{1} wins by threats in {0} move, starting at {2}. The arrow keys step through it.",
                            "{1} wins by threats in {0} moves, starting at {2}. The arrow keys step through it.",
                            side.title(),
                            line.get(0));
            messages.remark(foul.map(forced -> win + " " + forced.sentence()).orElse(win));
        } else if (solved.finding().verdict() == Solver.Verdict.NONE) {
            messages.inform(tr("{0} has no win by fours or threats here.", side.title()));
        } else {
            messages.inform(tr(
                    "No win for {0} was found in {1} seconds. There may still be one.",
                    side.title(), TIME_FOR_THREATS.toSeconds()));
        }
    }
}
