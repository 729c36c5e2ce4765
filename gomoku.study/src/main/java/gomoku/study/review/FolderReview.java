package gomoku.study.review;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Seat;
import gomoku.api.study.Review;
import gomoku.api.study.Reviewer;
import gomoku.study.GameFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Reviews every game in a folder into one collection beside them. That is saved after each game, and what it holds is
 * kept, so a second run reviews only what is new or was cut short.
 */
public final class FolderReview {
    private static final String COLLECTION = "reviewed.sgf";

    /**
     * What a run has done.
     *
     * @param games how many the collection holds
     * @param leftOut why each of the other files and games could not be reviewed
     * @param doubts what had to be assumed in reading the games
     */
    public record Summary(Path collection, int games, List<String> leftOut, Optional<String> doubts) {}

    private final Reviewer reviewer;
    private final Records records;
    private final Duration time;
    private final int threshold;

    public FolderReview(Reviewer reviewer, Records records, Duration time, int threshold) {
        this.reviewer = reviewer;
        this.records = records;
        this.time = time;
        this.threshold = threshold;
    }

    /** The options say what to assume where a file names no rule or size. */
    public Ruling<Summary> run(Path folder, ReadOptions options, DoubleConsumer progress, BooleanSupplier stopped) {
        Path collection = folder.resolve(COLLECTION);
        return read(collection)
                .flatMap(kept -> GameFolder.read(folder, records, options.cancelledWhen(stopped), collection::equals)
                        .flatMap(found -> add(found, kept, collection, progress, stopped)));
    }

    private Ruling<Summary> add(
            GameFolder found,
            List<GameRecord> earlier,
            Path collection,
            DoubleConsumer progress,
            BooleanSupplier stopped) {
        List<String> leftOut = new ArrayList<>(found.unreadable());
        List<GameRecord> kept = earlier;
        List<List<Object>> identities = identities(kept);
        int count = found.games().size();
        for (int i = 0; i < count && !stopped.getAsBoolean(); i++) {
            GameFolder.FolderGame entry = found.games().get(i);
            GameRecord source = entry.game().record();
            int place = identities.indexOf(identity(source));
            GameRecord game = place < 0 ? source : kept.get(place);
            if (place >= 0 && isReviewed(game)) {
                continue;
            }
            int before = i;
            Ruling<Review> review =
                    reviewer.reviewUntil(game, time, part -> progress.accept((before + part) / count), stopped);
            if (review.isRefused()) {
                if (!stopped.getAsBoolean()) {
                    leftOut.add(tr("{0}: {1}", entry.name(), review.refusal()));
                }
                continue;
            }
            Ruling<List<GameRecord>> saved = save(review.value(), game, collection);
            if (saved.isRefused()) {
                return Ruling.refused(saved.refusal());
            }
            kept = saved.value();
            identities = identities(kept);
        }
        return Ruling.accepted(new Summary(collection, kept.size(), leftOut, found.doubts()));
    }

    /** The collection is read again first, since the user may have saved notes in it during the review. */
    private Ruling<List<GameRecord>> save(Review review, GameRecord game, Path collection) {
        return read(collection).flatMap(now -> {
            List<GameRecord> games = new ArrayList<>(now);
            int place = identities(games).indexOf(identity(game));
            if (place < 0) {
                games.add(review.writeInto(game, threshold));
            } else {
                games.set(place, review.writeInto(games.get(place), threshold));
            }
            return records.write(games, collection).map(leftOut -> games);
        });
    }

    private boolean isReviewed(GameRecord game) {
        return reviewer.storedIn(game).filter(review -> review.firstStep() == 0).isPresent();
    }

    /** The collection is written anew, so one that cannot be read whole is left alone. */
    private Ruling<List<GameRecord>> read(Path collection) {
        if (!Files.exists(collection)) {
            return Ruling.accepted(List.of());
        }
        return records.read(collection, ReadOptions.DEFAULTS)
                .flatMap(games -> games.stream()
                        .flatMap(game -> game.warnings().stream())
                        .findFirst()
                        .map(warning -> Ruling.<List<GameRecord>>refused(tr(
                                "Adding to {0} could lose part of it, so give it another name. {1}",
                                collection, warning)))
                        .orElseGet(() -> Ruling.accepted(
                                games.stream().map(LoadedGame::record).toList())));
    }

    private static List<List<Object>> identities(List<GameRecord> games) {
        return games.stream().map(FolderReview::identity).toList();
    }

    private static List<Object> identity(GameRecord game) {
        List<Object> steps = game.line().stream()
                .<Object>flatMap(node -> Stream.concat(node.setUp().stream(), node.action().stream()))
                .toList();
        return List.of(game.ruleId(), game.size(), game.name(Seat.FIRST), game.name(Seat.SECOND), steps);
    }
}
