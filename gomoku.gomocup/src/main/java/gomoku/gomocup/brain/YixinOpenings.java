package gomoku.gomocup.brain;

import static gomoku.gomocup.brain.OpeningTurn.FIRST_STONES;
import static gomoku.gomocup.brain.OpeningTurn.SWAP2_STONES;

import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.rules.Action;
import gomoku.gomocup.protocol.Coordinates;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Answers the steps in which Yixin-Board plays Swap2 and Soosyrv-8. The board keeps track of who has which colour, so
 * earlier swaps are replayed as declined, and the AI decides for whoever is due.
 */
final class YixinOpenings {
    private static final int STONES_BEFORE_OFFERS = 4;
    private static final int MOST_OFFERS = 8;

    /** The lines to send, and the position after them. */
    record Answer(List<String> lines, Position position) {}

    private final OpeningTurn turn;
    private final Coordinates coordinates;

    YixinOpenings(OpeningTurn turn) {
        this.turn = turn;
        coordinates = new Coordinates(turn.state().board().size());
    }

    /** The stones of steps 2 and 3 have come with {@code YXBOARD}. */
    Answer swap2(Keyword step, ProtocolBoard board) throws CommandException, InterruptedException {
        if (step == Keyword.YXSWAP2STEP1) {
            return answer("SWAP2", moves(1, turn.choosePoints(FIRST_STONES)));
        }
        boolean second = step == Keyword.YXSWAP2STEP2;
        expect(step, second ? FIRST_STONES : SWAP2_STONES, board.stones().size());
        turn.replaySwap2(board);
        Action choice = turn.decide(2);
        if (choice.equals(Action.EXTEND)) {
            return answer("SWAP2", moves(FIRST_STONES + 1, turn.choosePoints(SWAP2_STONES - FIRST_STONES)));
        }
        // YES means Black in both steps. White makes the first choice, and Black the second.
        return answer(
                "SWAP2",
                List.of(
                        second
                                ? yesOrNo("SWAP1", choice.equals(Action.SWAP))
                                : yesOrNo("SWAP2", choice.equals(Action.STAY))));
    }

    Answer soosyrv(ManagerCommand command, ProtocolBoard board) throws CommandException, InterruptedException {
        Keyword step = command.keyword();
        if (step == Keyword.YXSOOSORVSTEP1) {
            return answer("SOOSORV", moves(1, turn.choosePoints(FIRST_STONES)));
        }
        // In steps 4 and 5 the list begins with the number of offers.
        boolean counted = step == Keyword.YXSOOSORVSTEP4 || step == Keyword.YXSOOSORVSTEP5;
        int count = counted ? (int) command.number(1, MOST_OFFERS) : 0;
        List<Point> stones = board.points(
                command.list().subList(counted ? 1 : 0, command.list().size()));
        if (step == Keyword.YXSOOSORVSTEP6) {
            return answer("SOOSORV", List.of("MOVE5C " + pair(pick(stones))));
        }
        expect(step, counted ? STONES_BEFORE_OFFERS : FIRST_STONES, stones.size());
        turn.replay(actions(stones, count, step == Keyword.YXSOOSORVSTEP3 || step == Keyword.YXSOOSORVSTEP5));
        return answer(
                "SOOSORV",
                switch (step) {
                    case YXSOOSORVSTEP3 ->
                        List.of("MOVE4 " + pair(turn.decide(2).point().orElseThrow()) + " "
                                + turn.decide(1).count());
                    case YXSOOSORVSTEP5 -> offers(turn.choosePoints(count));
                    default ->
                        List.of(yesOrNo(
                                counted ? "SWAP2" : "SWAP1", turn.decide(1).equals(Action.SWAP)));
                });
    }

    private List<String> offers(List<Point> points) {
        List<String> lines = new ArrayList<>(List.of("MOVE5 REFRESH"));
        points.forEach(point -> lines.add("MOVE5 " + pair(point)));
        lines.add("MOVE5 DONE");
        return lines;
    }

    /** The offers follow the stones. Yixin-Board lets a player offer mirror images, of which one is enough to weigh. */
    private Point pick(List<Point> points) throws CommandException, InterruptedException {
        if (points.size() <= STONES_BEFORE_OFFERS || points.size() > STONES_BEFORE_OFFERS + MOST_OFFERS) {
            throw new CommandException(
                    "YXSOOSORVSTEP6 takes 4 stones and from 1 to 8 offers, not " + points.size() + " points.");
        }
        List<Point> stones = points.subList(0, STONES_BEFORE_OFFERS);
        turn.replay(actions(stones, MOST_OFFERS, true));
        List<Point> distinct = new ArrayList<>();
        for (Point offer : points.subList(STONES_BEFORE_OFFERS, points.size())) {
            if (turn.attempt(Action.offer(offer))) {
                distinct.add(offer);
            }
        }
        List<Action> actions = actions(stones, distinct.size(), true);
        distinct.forEach(offer -> actions.add(Action.offer(offer)));
        turn.replay(actions);
        return turn.decide(1).point().orElseThrow();
    }

    /** Three stones, or four and the number of offers; then the chance to swap is either due or past. */
    private static List<Action> actions(List<Point> stones, int count, boolean pastSwap) {
        List<Action> actions =
                new ArrayList<>(stones.stream().map(Action::place).toList());
        if (stones.size() == STONES_BEFORE_OFFERS) {
            actions.add(FIRST_STONES, Action.STAY);
            actions.add(Action.count(count));
        }
        if (pastSwap) {
            actions.add(Action.STAY);
        }
        return actions;
    }

    private static void expect(Keyword step, int wanted, int given) throws CommandException {
        if (given != wanted) {
            throw new CommandException(step + " takes " + wanted + " stones, not " + given + ".");
        }
    }

    private List<String> moves(int firstNumber, List<Point> points) {
        return IntStream.range(0, points.size())
                .mapToObj(i -> "MOVE" + (firstNumber + i) + " " + pair(points.get(i)))
                .toList();
    }

    private String pair(Point point) {
        return point.column() + " " + coordinates.y(point);
    }

    private static String yesOrNo(String question, boolean yes) {
        return question + (yes ? " YES" : " NO");
    }

    private Answer answer(String opening, List<String> lines) {
        return new Answer(
                lines.stream().map(line -> "MESSAGE " + opening + " " + line).toList(),
                turn.state().position());
    }
}
