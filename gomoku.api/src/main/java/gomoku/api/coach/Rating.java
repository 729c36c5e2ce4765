package gomoku.api.coach;

/**
 * An estimate of a player's strength, on the Elo scale of {@link gomoku.api.ai.AiProvider#rating()}.
 *
 * @param margin the truth lies within so many points of the value, 19 times in 20
 */
public record Rating(int value, int margin) {
    /** Such as "1180 ± 240". */
    @Override
    public String toString() {
        return value + " ± " + margin;
    }
}
