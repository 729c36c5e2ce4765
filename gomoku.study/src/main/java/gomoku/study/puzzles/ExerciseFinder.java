package gomoku.study.puzzles;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.record.ReplayedLine;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.rules.RuleSet;
import gomoku.api.rules.Seat;
import gomoku.api.study.Solver;
import gomoku.api.text.Text;
import gomoku.study.RuledPosition;
import gomoku.study.notebook.Cursor;
import gomoku.study.threats.WinFinder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Takes from a record the positions that it teaches, and finds their answers. */
public final class ExerciseFinder {
    /** A set has at most so many. */
    public static final int MOST = 500;

    private static final Duration TIME_FOR_FOURS = Duration.ofSeconds(2);
    private static final Duration TIME_FOR_THREATS = Duration.ofSeconds(3);

    /** A longer line from a set-up is a game that began there, and no answer. */
    private static final int LONGEST_ANSWER = 45;

    /** How much of a tree's line is shown where it does not win. */
    private static final int SHOWN_PLIES = 7;

    private final BoardService boards;
    private final Optional<Solver> solver;
    private final BooleanSupplier cancelled;

    public ExerciseFinder(BoardService boards, Optional<Solver> solver, BooleanSupplier cancelled) {
        this.boards = boards;
        this.solver = solver;
        this.cancelled = cancelled;
    }

    /**
     * The positions that are chosen in the tree, and one more than {@link #MOST} at most. With none chosen, a set-up
     * is the exercise and its line the answer, and any other record gives its last position.
     */
    public List<Exercise> in(Text name, GameRecord record) {
        Referee referee = refereeOf(record);
        List<List<Node>> chosen = Figures.in(record.root(), MOST + 1, cancelled);
        if (chosen.isEmpty()) {
            List<Node> line = record.line();
            boolean setUp = record.root().setUp().isPresent() && line.size() <= LONGEST_ANSWER + 1;
            String title = record.root().properties().getOrDefault("GN", List.of()).stream()
                    .findFirst()
                    .orElse("");
            return at(setUp ? line.subList(0, 1) : line, title.isBlank() ? name : Text.verbatim(title), record, referee)
                    .stream()
                    .toList();
        }
        return chosen.stream()
                .flatMap(path -> at(path, captionOf(path, name), record, referee).stream())
                .toList();
    }

    /** The wins that either side missed in the game, and then the positions before its other marked mistakes. */
    List<Exercise> mistakesIn(Text name, GameRecord record) {
        List<Exercise> mistakes = new ArrayList<>(missedIn(name, record));
        Referee referee = refereeOf(record);
        List<Node> line = record.line();
        for (int step = 1; step < line.size(); step++) {
            boolean hasBetter = !line.get(step - 1).children().stream().allMatch(Cursor::isBadMove);
            if (Cursor.isBadMove(line.get(step)) && hasBetter) {
                List<Node> path = line.subList(0, step);
                String remark = line.get(step).comment();
                at(path, captionOf(path, name), record, referee)
                        .map(exercise -> exercise.withComment(remark))
                        .ifPresent(mistakes::add);
            }
        }
        return Exercise.distinct(mistakes);
    }

    private Referee refereeOf(GameRecord record) {
        Ruling<Referee> judge = boards.referee(record.ruleId(), record.openingId(), record.size());
        return judge.isAccepted() ? judge.value() : boards.plainReferee(record.size());
    }

    private List<Exercise> missedIn(Text name, GameRecord record) {
        MissedWins.Source game = new MissedWins.Source(name, record.withoutVariations(), Set.of(Seat.values()));
        return solver.stream()
                .flatMap(installed ->
                        new MissedWins(boards, installed, cancelled).in(List.of(game), part -> {}).stream())
                .map(Exercise::of)
                .toList();
    }

    private static Text captionOf(List<Node> path, Text name) {
        long moves = path.stream()
                .filter(node -> node.action().filter(Action::isMove).isPresent())
                .count();
        return Figures.nameOf(path.get(path.size() - 1))
                .map(Text::verbatim)
                .orElse(moves == 0 ? name : Puzzle.atMove(name, moves + 1));
    }

    private Optional<Exercise> at(List<Node> path, Text caption, GameRecord record, Referee referee) {
        Ruling<GameState> state =
                ReplayedLine.ofNodes(referee.start(), path, referee).end();
        if (state.isRefused() || cancelled.getAsBoolean()) {
            return Optional.empty();
        }
        Node node = path.get(path.size() - 1);
        RuledPosition start = new RuledPosition(record.ruleId(), state.value().position());
        Referee plain = start.refereeOrPlain(boards);
        List<Point> given = lineFrom(node, start.position().toMove());
        boolean givenWins = start.position().outcome().isEmpty()
                && given.size() <= LONGEST_ANSWER
                && start.after(given, plain)
                        .outcome()
                        .flatMap(Outcome::winner)
                        .equals(Optional.of(start.position().toMove()));
        // The moves after a set-up are its author's answer. In a game they are only what happened.
        Optional<List<Point>> win =
                givenWins && path.size() == 1 ? Optional.of(given) : solve(start.position(), plain.rules());
        List<Point> answer = win.orElse(given.stream().limit(SHOWN_PLIES).toList());
        String comment = node.comment().strip().equals(caption.toString()) ? "" : node.comment();
        return Optional.of(new Exercise(caption, start, node.marks(), comment, answer, win.isPresent()));
    }

    private Optional<List<Point>> solve(Position position, RuleSet rules) {
        return solver.map(installed ->
                        new WinFinder(installed, rules, cancelled).attack(position, TIME_FOR_FOURS, TIME_FOR_THREATS))
                .filter(WinFinder.Attack::isWin)
                .map(WinFinder.Attack::line);
    }

    /** The tree's first line that does not begin with a bad move, as far as the sides take turns. */
    private static List<Point> lineFrom(Node node, Colour toMove) {
        List<Point> line = new ArrayList<>();
        Colour due = toMove;
        for (Node step : node.children().stream()
                .filter(child -> !Cursor.isBadMove(child))
                .findFirst()
                .map(Node::mainLine)
                .orElse(List.of())) {
            Optional<Point> point = step.action().filter(Action::isMove).flatMap(Action::point);
            if (point.isEmpty() || step.colour().orElse(due) != due) {
                break;
            }
            line.add(point.get());
            due = due.other();
        }
        return line;
    }
}
