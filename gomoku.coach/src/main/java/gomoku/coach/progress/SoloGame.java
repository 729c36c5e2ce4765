package gomoku.coach.progress;

import gomoku.api.board.Outcome;
import gomoku.api.coach.Progress;
import gomoku.api.record.GameRecord;
import gomoku.support.Printable;
import gomoku.support.play.SoloLabel;
import java.util.Objects;
import java.util.Optional;

/**
 * What is kept in memory of a finished game against the computer.
 *
 * @param storedName the opponent's name as the record has it, for when the AI has gone
 * @param fingerprint tells this game's moves and result from another's
 */
record SoloGame(SoloLabel label, String storedName, Progress.Result result, int fingerprint) {
    /** Empty for any other game. */
    static Optional<SoloGame> of(GameRecord game) {
        return SoloLabel.of(game)
                .flatMap(label -> game.result()
                        .map(outcome -> new SoloGame(
                                label,
                                Printable.line(game.name(label.person().other())),
                                outcome.winner()
                                        .map(colour -> game.seatOf(colour) == label.person()
                                                ? Progress.Result.WON
                                                : Progress.Result.LOST)
                                        .orElse(Progress.Result.DRAWN),
                                fingerprint(game))));
    }

    static int fingerprint(GameRecord game) {
        return Objects.hash(
                game.line().stream().flatMap(node -> node.action().stream()).toList(),
                game.result().flatMap(Outcome::winner));
    }

    double score() {
        return switch (result) {
            case WON -> 1;
            case DRAWN -> 0.5;
            case LOST -> 0;
        };
    }
}
