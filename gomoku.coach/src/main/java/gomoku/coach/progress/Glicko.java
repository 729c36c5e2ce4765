package gomoku.coach.progress;

import gomoku.api.coach.Rating;

/** A rating and its standard deviation, updated after each game by Glickman's Glicko system. */
record Glicko(double value, double deviation) {
    /** Between the casual level and the amateur, and so unsure that the first games move it far. */
    static final Glicko NEWCOMER = new Glicko(1100, 350);

    /** How far a person's strength may drift from one game to the next. It keeps the rating able to follow a learner. */
    private static final double DRIFT = 25;

    /** The ladder was measured between engines, and under one rule. */
    private static final double OPPONENTS_DEVIATION = 80;

    private static final double PER_POINT = Math.log(10) / 400;
    private static final double DEVIATIONS_FOR_95_PERCENT = 1.96;

    /** The score is 1 for a win, a half for a draw and 0 for a loss. */
    Glicko after(int opponent, double score) {
        double slope = PER_POINT / Math.sqrt(1 + 3 * Math.pow(PER_POINT * OPPONENTS_DEVIATION / Math.PI, 2));
        double expected = 1 / (1 + Math.exp(slope * (opponent - value)));
        double variance = 1 / (1 / (deviation * deviation + DRIFT * DRIFT) + slope * slope * expected * (1 - expected));
        return new Glicko(value + variance * slope * (score - expected), Math.sqrt(variance));
    }

    Rating rounded() {
        return new Rating((int) Math.round(value), 10 * (int) Math.round(DEVIATIONS_FOR_95_PERCENT * deviation / 10));
    }
}
