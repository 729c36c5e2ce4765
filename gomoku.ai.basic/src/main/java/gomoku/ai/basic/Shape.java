package gomoku.ai.basic;

/** What a stone makes on one line, weakest first, with the scores for making it and for denying it to the opponent. */
enum Shape {
    NONE(0, 0),
    CLOSED_TWO(12, 8),
    CLOSED_THREE(70, 50),
    OPEN_TWO(100, 70),
    OPEN_THREE(1_000, 700),
    FOUR(1_100, 750),
    OPEN_FOUR(200_000, 20_000),
    FIVE(20_000_000, 2_000_000);

    private final int attack;
    private final int defence;

    Shape(int attack, int defence) {
        this.attack = attack;
        this.defence = defence;
    }

    int attack() {
        return attack;
    }

    int defence() {
        return defence;
    }

    /** The shape that is one stone short of this one. */
    Shape precursor() {
        return switch (this) {
            case FIVE -> FOUR;
            case OPEN_FOUR -> OPEN_THREE;
            case FOUR -> CLOSED_THREE;
            case OPEN_THREE -> OPEN_TWO;
            case CLOSED_THREE -> CLOSED_TWO;
            case OPEN_TWO, CLOSED_TWO, NONE -> NONE;
        };
    }
}
