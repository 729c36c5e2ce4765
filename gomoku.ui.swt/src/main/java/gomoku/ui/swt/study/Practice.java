package gomoku.ui.swt.study;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.Solver;
import gomoku.api.study.Solver.Finding;
import gomoku.api.text.Text;
import gomoku.ui.swt.model.Desk;
import gomoku.ui.swt.model.Errands;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A run through some puzzles. The solver defends, and accepts any move after which it can still prove the win. */
public final class Practice {
    private static final String SOLVED = "study.solved";
    private static final Duration TIME_TO_JUDGE = Duration.ofSeconds(5);
    private static final Duration PAUSE_BEFORE_REPLY = Duration.ofMillis(350);

    /** How the present puzzle stands. */
    public enum Stage {
        TO_MOVE,
        JUDGING,
        WRONG,
        SOLVED,
        GIVEN_AWAY
    }

    /** A position with the user to move, and a way to win from it. */
    private record Chance(Situation situation, List<Point> solution) {}

    private final Desk desk;
    private final Text title;
    private final List<Puzzle> puzzles;
    private final Runnable onChange;
    private final Errands judging;
    private int index;
    private Chance chance;
    private Position position;
    private Stage stage = Stage.TO_MOVE;
    private Supplier<String> verdict = () -> "";
    private boolean helped;

    /** Starts at the first puzzle that the user has not solved yet. */
    Practice(Desk desk, Text title, List<Puzzle> puzzles, Runnable onChange) {
        this.desk = desk;
        this.title = title;
        this.puzzles = puzzles;
        this.onChange = onChange;
        judging = new Errands(desk.ui(), desk.messages(), desk.chores(), onChange);
        Set<String> solved = solvedKeys();
        index = IntStream.range(0, puzzles.size())
                .filter(at -> !solved.contains(puzzles.get(at).key()))
                .findFirst()
                .orElse(0);
        chance = new Chance(puzzle().situation(), puzzle().solution());
        position = chance.situation().position();
    }

    public String title() {
        return title.toString();
    }

    public int index() {
        return index;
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

    Situation situation() {
        return new Situation(puzzle().situation().ruleId(), position);
    }

    public void goTo(int wanted) {
        if (wanted >= 0 && wanted < puzzles.size()) {
            index = wanted;
            helped = false;
            chance = new Chance(puzzle().situation(), puzzle().solution());
            tryAgain();
        }
    }

    public boolean canTryAgain() {
        return !position.equals(puzzle().situation().position());
    }

    /** Goes back to before the move that failed, or else to the start of the puzzle. */
    public void tryAgain() {
        judging.cancel();
        if (stage != Stage.WRONG) {
            chance = new Chance(puzzle().situation(), puzzle().solution());
        }
        show(chance.situation().position(), Stage.TO_MOVE);
    }

    public boolean canGiveAway() {
        return stage != Stage.SOLVED && stage != Stage.GIVEN_AWAY;
    }

    public void giveAway() {
        judging.cancel();
        helped = true;
        withReferee(referee -> show(
                chance.situation().after(chance.solution(), referee),
                Stage.GIVEN_AWAY,
                () -> tr("The win starts at {0}.", chance.solution().get(0))));
    }

    public void play(Point point) {
        if (stage == Stage.WRONG) {
            tryAgain();
        } else if (stage == Stage.TO_MOVE) {
            withReferee(referee -> {
                Ruling<GameState> next = referee.apply(GameState.of(position), Action.place(point));
                if (next.isRefused()) {
                    desk.messages().refuse(next.refusal());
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
        Optional<Solver> solver = desk.services().solver();
        List<Point> known = chance.solution();
        if (known.size() > 1 && known.get(0).equals(point)) {
            show(after, Stage.JUDGING);
            reply(referee, after, new Finding(Solver.Verdict.WIN, known.subList(1, known.size())));
        } else if (solver.isPresent()) {
            show(after, Stage.JUDGING);
            judging.start(
                    tr("Looking for a defence"),
                    errand ->
                            Ruling.accepted(solver.get().defend(referee.rules(), after, errand.within(TIME_TO_JUDGE))),
                    defence -> reply(referee, after, defence));
        } else {
            desk.messages().refuse(tr("Moves cannot be judged while the solver's plug-in is not running."));
        }
    }

    private void reply(Referee referee, Position after, Finding defence) {
        List<Point> line = defence.line();
        Position replied = situation().after(line.stream().limit(1).toList(), referee);
        String move = after.lastMove().orElseThrow().toString();
        desk.ui().later(PAUSE_BEFORE_REPLY, () -> {
            if (stage != Stage.JUDGING || !position.equals(after)) {
                return;
            }
            if (!defence.isWin()) {
                show(replied, Stage.WRONG, () -> refutation(move, defence));
            } else if (replied.outcome().isPresent()) {
                end(replied);
            } else {
                chance = new Chance(new Situation(situation().ruleId(), replied), line.subList(1, line.size()));
                show(replied, Stage.TO_MOVE, () -> tr("Yes, {0} keeps the win. Go on.", move));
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
        if (!outcome.winner().equals(Optional.of(puzzle().situation().position().toMove()))) {
            show(last, Stage.WRONG, () -> tr("{0}.", outcome));
            return;
        }
        if (!helped) {
            Set<String> solved = new TreeSet<>(solvedKeys());
            solved.add(puzzle().key());
            desk.services().settings().put(SOLVED, String.join(" ", solved));
        }
        show(last, Stage.SOLVED, () -> tr("{0}.", outcome));
    }

    private Set<String> solvedKeys() {
        return desk.services().settings().get(SOLVED).stream()
                .flatMap(keys -> Stream.of(keys.split(" ", -1)))
                .collect(Collectors.toSet());
    }

    private void withReferee(Consumer<Referee> work) {
        Ruling<Referee> referee = situation().referee(desk.services().boards());
        if (referee.isAccepted()) {
            work.accept(referee.value());
        } else {
            desk.messages().refuse(referee.refusal());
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
