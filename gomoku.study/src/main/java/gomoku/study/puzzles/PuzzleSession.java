package gomoku.study.puzzles;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.app.Settings;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.ForcedFoul;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Finding;
import gomoku.api.text.Text;
import gomoku.api.ui.Messages;
import gomoku.api.ui.UiThread;
import gomoku.study.RuledPosition;
import gomoku.study.threats.WinFinder;
import gomoku.support.ui.BackgroundTasks;
import gomoku.support.ui.ProgressTasks;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A run through some puzzles. The solver defends, and accepts any move after which it can still prove the win. */
public final class PuzzleSession {
    private static final String SOLVED = "study.solved";
    private static final Text STARTER_SET = Text.of("Puzzles");
    private static final Duration TIME_TO_JUDGE = Duration.ofSeconds(5);
    private static final Duration PAUSE_BEFORE_REPLY = Duration.ofMillis(350);

    /** How the present puzzle stands. */
    public enum Stage {
        TO_MOVE,
        JUDGING,
        WRONG,
        SOLVED,
        SOLUTION_SHOWN
    }

    /** A position with the user to move, and a way to win from it. */
    private record Checkpoint(RuledPosition start, List<Point> solution) {}

    private final BoardService boards;
    private final Supplier<Optional<Solver>> solver;
    private final Settings settings;
    private final UiThread ui;
    private final Messages messages;
    private final ProgressTasks judging;
    private final Runnable onChange;
    private Text title;
    private RuleFilter filter;
    private List<Puzzle> puzzles;
    private boolean graded = true;
    private int index;
    private Checkpoint checkpoint;
    private Position position;
    private Stage stage = Stage.TO_MOVE;
    private Supplier<String> verdict = () -> "";
    private boolean helped;

    /** Begins with the starter set. */
    public PuzzleSession(
            BoardService boards,
            Supplier<Optional<Solver>> solver,
            Settings settings,
            UiThread ui,
            Messages messages,
            BackgroundTasks tasks,
            Runnable onChange) {
        this.boards = boards;
        this.solver = solver;
        this.settings = settings;
        this.ui = ui;
        this.messages = messages;
        this.onChange = onChange;
        judging = new ProgressTasks(ui, messages, tasks, onChange);
        title = STARTER_SET;
        filter = new RuleFilter(settings, Puzzle.starterSet());
        puzzles = filter.puzzles();
        index = firstUnsolved();
        checkpoint = new Checkpoint(puzzle().start(), puzzle().solution());
        position = checkpoint.start().position();
    }

    public void practiseStarterSet() {
        begin(STARTER_SET, Puzzle.starterSet(), true);
    }

    /** Starts at the first of the puzzles that the user has not solved yet. */
    public void practise(Text name, List<Puzzle> set) {
        begin(name, set, false);
    }

    private void begin(Text name, List<Puzzle> set, boolean hasGrades) {
        title = name;
        graded = hasGrades;
        filter = new RuleFilter(settings, set);
        puzzles = filter.puzzles();
        goTo(firstUnsolved());
    }

    public RuleFilter filter() {
        return filter;
    }

    /** Keeps to the puzzles of that rule set, or to all. The present one stays if it is among them. */
    public void keepTo(Optional<String> ruleId) {
        Puzzle present = puzzle();
        filter.choose(ruleId);
        puzzles = filter.puzzles();
        goTo(puzzles.contains(present) ? puzzles.indexOf(present) : firstUnsolved());
    }

    /** Whether the puzzles' captions are their grades. */
    public boolean isGraded() {
        return graded;
    }

    private int firstUnsolved() {
        return Math.max(0, solved().indexOf(false));
    }

    public String title() {
        return title.toString();
    }

    public int index() {
        return index;
    }

    public List<Puzzle> puzzles() {
        return puzzles;
    }

    public Puzzle puzzle() {
        return puzzles.get(index);
    }

    /** For each puzzle, whether the user has ever solved it. */
    public List<Boolean> solved() {
        Set<String> solved = solvedKeys();
        return puzzles.stream().map(puzzle -> solved.contains(puzzle.key())).toList();
    }

    public Stage stage() {
        return stage;
    }

    /** A sentence about the latest move; empty text before the first. */
    public String verdict() {
        return verdict.get();
    }

    public RuledPosition position() {
        return new RuledPosition(puzzle().start().ruleId(), position);
    }

    public void goTo(int wanted) {
        if (wanted >= 0 && wanted < puzzles.size()) {
            index = wanted;
            helped = false;
            checkpoint = new Checkpoint(puzzle().start(), puzzle().solution());
            tryAgain();
        }
    }

    public boolean canTryAgain() {
        return !position.equals(puzzle().start().position());
    }

    /** Goes back to before the move that failed, or else to the start of the puzzle. */
    public void tryAgain() {
        judging.cancel();
        if (stage != Stage.WRONG) {
            checkpoint = new Checkpoint(puzzle().start(), puzzle().solution());
        }
        show(checkpoint.start().position(), Stage.TO_MOVE);
    }

    public boolean canShowSolution() {
        return stage != Stage.SOLVED && stage != Stage.SOLUTION_SHOWN;
    }

    public void showSolution() {
        judging.cancel();
        helped = true;
        withReferee(referee -> {
            List<Point> line = checkpoint.solution();
            Optional<ForcedFoul> foul =
                    ForcedFoul.in(referee, checkpoint.start().position(), line);
            show(
                    checkpoint.start().after(foul.map(ForcedFoul::line).orElse(line), referee),
                    Stage.SOLUTION_SHOWN,
                    () -> (tr("The win starts at {0}.", line.get(0)) + " "
                                    + foul.map(ForcedFoul::sentence).orElse(""))
                            .strip());
        });
    }

    public void play(Point point) {
        if (stage == Stage.WRONG) {
            tryAgain();
        } else if (stage == Stage.TO_MOVE) {
            withReferee(referee -> {
                Ruling<GameState> next = referee.apply(GameState.of(position), Action.place(point));
                if (next.isRefused()) {
                    messages.refuse(next.refusal());
                } else {
                    judge(referee, point, next.value().position());
                }
            });
        }
    }

    private void judge(Referee referee, Point point, Position after) {
        if (after.outcome().isPresent()) {
            end(after);
            return;
        }
        Optional<Solver> installed = solver.get();
        List<Point> known = checkpoint.solution();
        if (known.size() > 1 && known.get(0).equals(point)) {
            show(after, Stage.JUDGING);
            reply(referee, after, new Finding(Solver.Verdict.WIN, known.subList(1, known.size())));
        } else if (installed.isPresent()) {
            show(after, Stage.JUDGING);
            judging.start(
                    tr("Looking for a defence"),
                    task -> Ruling.accepted(new WinFinder(installed.get(), referee.rules(), task::isCancelled)
                            .defend(after, TIME_TO_JUDGE)),
                    defence -> reply(referee, after, defence));
        } else {
            messages.refuse(tr("Moves cannot be judged while the solver's plug-in is not running."));
        }
    }

    private void reply(Referee referee, Position after, Finding defence) {
        List<Point> line = defence.line();
        Position replied = position().after(line.stream().limit(1).toList(), referee);
        String move = after.lastMove().orElseThrow().toString();
        ui.later(PAUSE_BEFORE_REPLY, () -> {
            if (stage != Stage.JUDGING || !position.equals(after)) {
                return;
            }
            if (!defence.isWin()) {
                show(replied, Stage.WRONG, () -> refutation(move, defence));
            } else if (replied.outcome().isPresent()) {
                end(replied);
            } else {
                checkpoint =
                        new Checkpoint(new RuledPosition(position().ruleId(), replied), line.subList(1, line.size()));
                Optional<ForcedFoul> foul = ForcedFoul.in(referee, after, line)
                        .filter(forced -> forced.line().isEmpty());
                show(
                        replied,
                        Stage.TO_MOVE,
                        () -> foul.map(ForcedFoul::sentence)
                                .orElseGet(() -> tr("Yes, {0} keeps the win. Go on.", move)));
            }
        });
    }

    private static String refutation(String move, Finding defence) {
        String moves = defence.line().isEmpty()
                ? move
                : tr("{0} and {1}", move, defence.line().get(0));
        return defence.verdict() == Solver.Verdict.NONE
                ? tr("After {0} there is no forced win.", moves)
                : tr("After {0} no win was found.", moves);
    }

    private void end(Position last) {
        Outcome outcome = last.outcome().orElseThrow();
        if (!outcome.winner().equals(Optional.of(puzzle().start().position().toMove()))) {
            show(last, Stage.WRONG, () -> tr("{0}.", outcome));
            return;
        }
        if (!helped) {
            Set<String> solved = new TreeSet<>(solvedKeys());
            solved.add(puzzle().key());
            settings.put(SOLVED, String.join(" ", solved));
        }
        show(last, Stage.SOLVED, () -> tr("{0}.", outcome));
    }

    private Set<String> solvedKeys() {
        return settings.get(SOLVED).stream()
                .flatMap(keys -> Stream.of(keys.split(" ", -1)))
                .collect(Collectors.toSet());
    }

    private void withReferee(Consumer<Referee> work) {
        Ruling<Referee> referee = position().referee(boards);
        if (referee.isAccepted()) {
            work.accept(referee.value());
        } else {
            messages.refuse(referee.refusal());
        }
    }

    private void show(Position next, Stage reached) {
        show(next, reached, () -> "");
    }

    /** The sentence is put into words when it is read, so that it follows the language. */
    private void show(Position next, Stage reached, Supplier<String> sentence) {
        position = next;
        stage = reached;
        verdict = sentence;
        onChange.run();
    }
}
