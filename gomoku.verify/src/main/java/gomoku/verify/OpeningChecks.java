package gomoku.verify;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import gomoku.api.rules.Decision;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.support.guard.Guard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Answers an opening protocol at random, to see that it always leaves an answer and comes to an end. */
final class OpeningChecks {
    static final int MOST_STEPS = 200;
    private static final int GAMES = 20;

    private OpeningChecks() {}

    static Finding run(String id, Guard guard, List<String> ruleIds, GameServices services, VerifyOptions options) {
        Random random = options.random();
        int games = 0;
        for (String rule : ruleIds) {
            for (int size : options.sizes(lines ->
                    services.boards().referee(rule, Optional.of(id), lines).isAccepted())) {
                Referee referee =
                        services.boards().referee(rule, Optional.of(id), size).value();
                for (int game = 0; game < GAMES; game++, games++) {
                    Optional<Fault> fault = playOut(referee, guard, random);
                    if (fault.isPresent()) {
                        return Finding.Check.OPENING.failed(id, fault.get());
                    }
                }
            }
        }
        return games == 0
                ? Finding.Check.OPENING.skipped(id, tr("It suits none of the rule sets tried."))
                : Finding.Check.OPENING.passed(id, tr("{0} random openings came to an end.", games));
    }

    static boolean isDirected(Referee referee, GameState state) {
        return referee.decision(state)
                .filter(decision -> !decision.isOrdinary())
                .isPresent();
    }

    private static Optional<Fault> playOut(Referee referee, Guard guard, Random random) {
        GameState state = referee.start();
        while (state.actionCount() < MOST_STEPS) {
            GameState before = state;
            if (before.position().outcome().isPresent()) {
                return Optional.empty();
            }
            // Unlike the referee, this lets the protocol's failure through.
            Optional<Decision> due =
                    guard.relay(() -> referee.opening().orElseThrow().next(before));
            if (due.isEmpty()) {
                return Optional.empty();
            }
            Optional<GameState> next = answers(due.get(), before.board(), random).stream()
                    .map(action -> referee.apply(before, action))
                    .filter(Ruling::isAccepted)
                    .map(Ruling::value)
                    .findFirst();
            if (next.isEmpty()) {
                return Optional.of(new Fault(
                        tr("After {0}, no answer is possible.", before.actions()),
                        tr("Leave every decision a vacant point or a choice, or narrow suits().")));
            }
            state = next.get();
        }
        return Optional.of(new Fault(
                tr("It was not over after {0} steps.", MOST_STEPS),
                tr("Return empty from next() once the opening is over.")));
    }

    /** Choices come first half of the time, or the many points would crowd them out. */
    private static List<Action> answers(Decision decision, Board board, Random random) {
        List<Action> answers = new ArrayList<>();
        decision.choices().forEach(choice -> answers.add(choice.action()));
        Collections.shuffle(answers, random);
        List<Point> points = new ArrayList<>(decision.allowedPoints(board));
        Collections.shuffle(points, random);
        answers.addAll(
                random.nextBoolean() ? 0 : answers.size(),
                points.stream()
                        .map(point -> decision.actionAt(board, point).value())
                        .toList());
        return answers;
    }
}
