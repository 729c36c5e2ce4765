package gomoku.ui.swt.play;

import static gomoku.api.text.Text.tr;

import gomoku.api.board.Colour;
import gomoku.api.board.Outcome;
import gomoku.api.clock.Durations;
import gomoku.api.game.Snapshot;
import gomoku.api.rules.Seat;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What the side panel says about the player who holds one colour.
 *
 * @param clock the clock's face; empty text when the game is untimed
 */
public record PlayerLine(String name, String status, String clock, boolean isDue, boolean isShortOfTime) {
    private static final Duration SHORT_OF_TIME = Duration.ofSeconds(10);

    public static PlayerLine of(Snapshot game, Colour colour) {
        Seat seat = game.state().seatOf(colour);
        boolean due = game.status() == Snapshot.Status.PLAYING
                && game.decision().filter(decision -> decision.seat() == seat).isPresent();
        List<String> status = new ArrayList<>();
        if (!game.name(seat).equals(colour.title())) {
            status.add(colour.title());
        }
        if (game.vacantSeat().equals(Optional.of(seat))) {
            status.add(tr("missing"));
        } else if (due) {
            status.add(game.settings().isHuman(seat) ? tr("to play") : tr("thinking"));
        } else if (game.outcome().flatMap(Outcome::winner).equals(Optional.of(colour))) {
            status.add(tr("winner"));
        }
        if (game.gameNumber() > 1) {
            status.add(tr("score {0}", points(game.score(seat))));
        }
        Optional<Duration> left = game.timeLeft(seat);
        return new PlayerLine(
                game.name(seat),
                String.join(" · ", status),
                left.map(Durations::face).orElse(""),
                due,
                left.filter(time -> time.compareTo(SHORT_OF_TIME) < 0).isPresent());
    }

    private static String points(double score) {
        int whole = (int) score;
        return score == whole ? String.valueOf(whole) : (whole == 0 ? "" : whole) + "½";
    }
}
