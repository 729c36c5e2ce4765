package gomoku.ai.minimax.negotiation;

import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.negotiation.Survey.RatedMove;
import gomoku.api.board.Colour;
import gomoku.api.rules.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/**
 * Minimax over the stages of a protocol. It searches nothing itself: it follows the moves of a survey, then those of the
 * book, and beyond both it goes by what a stone or an offer usually does to a score.
 */
record Lookahead(BookSurveys book, Effort effort) {
    /** A stone can give away a lead of up to about the worth of a move. It cannot make up for a deficit. */
    private static final int MOST_GIVEN_AWAY = 2 * Evaluation.UNIT;

    /** Only with some lead to spare are there several moves among which to find a level one. */
    private static final int LEAST_GIVEN_AWAY = Evaluation.UNIT / 4;

    private static final int LOSS_PER_OFFER = Evaluation.UNIT / 4;

    /** The doubt about a move that nobody has looked for yet. */
    private static final int GUESS = Evaluation.UNIT / 2;

    /** The worth of the surveyed position at that stage, if both players decide as well as they can. */
    Appraisal value(Stage stage, Survey survey) {
        if (stage instanceof Stage.Choosing choosing) {
            return choose(choosing, survey);
        }
        if (stage instanceof Stage.Placing placing) {
            return place(placing, survey);
        }
        return stage instanceof Stage.Offering offering ? offer(offering, survey) : survey.appraisal();
    }

    private Appraisal choose(Stage.Choosing stage, Survey survey) {
        Colour chooser = stage.chooser();
        Map<Action, Stage> options = stage.options();
        List<Appraisal> values = new ArrayList<>();
        options.forEach((action, next) -> {
            if (action.equals(Action.SWAP)) {
                values.add(value(next, survey).chosenBy(chooser));
            } else if (!action.equals(Action.STAY) || !options.containsKey(Action.SWAP)) {
                Appraisal value = value(next, survey);
                values.add(new Appraisal(value.score() + Appraisal.sign(chooser) * value.doubt(), 0));
            }
        });
        return best(values, chooser);
    }

    private Appraisal place(Stage.Placing stage, Survey survey) {
        Stage next = stage.next();
        boolean goesOn = next.addsStones() && !effort.isSpent();
        List<Appraisal> values = new ArrayList<>();
        for (RatedMove move : survey.moves()) {
            if (stage.area().contains(move.point())) {
                Survey after = survey.after(move);
                values.add(value(next, goesOn ? book.recall(after.position()).orElse(after) : after));
            }
        }
        boolean proposal = next.isProposalOf(stage.placer());
        if (values.isEmpty() || (proposal && survey.ranked())) {
            Appraisal most =
                    survey.ranked() ? last(survey, survey.moves().size()).appraisal() : survey.appraisal();
            Colour stone = survey.position().toMove();
            values.add(value(next, survey.afterSomeMove(proposal ? levelled(most, stone) : most)));
        }
        return best(values, stage.placer());
    }

    /** The score nearest to zero that a stone of that colour can be expected to reach, if its best reaches this. */
    private static Appraisal levelled(Appraisal most, Colour stone) {
        int lead = most.scoreFor(stone);
        int left = lead - Math.max(LEAST_GIVEN_AWAY, Math.min(MOST_GIVEN_AWAY, lead));
        return new Appraisal(Appraisal.sign(stone) * left, GUESS);
    }

    /** The offerer names the best moves, and the opponent keeps the worst of them. */
    private Appraisal offer(Stage.Offering stage, Survey survey) {
        if (survey.ranked()) {
            return value(stage.next(), survey.after(last(survey, stage.count())));
        }
        int loss = Appraisal.sign(stage.offerer()) * (stage.count() - 1) * LOSS_PER_OFFER;
        return value(
                stage.next(),
                survey.afterSomeMove(new Appraisal(survey.appraisal().score() - loss, GUESS)));
    }

    private static RatedMove last(Survey survey, int count) {
        return survey.moves().get(Math.min(count, survey.moves().size()) - 1);
    }

    private static Appraisal best(List<Appraisal> values, Colour player) {
        return Collections.max(values, Comparator.comparingInt(value -> value.scoreFor(player)));
    }
}
