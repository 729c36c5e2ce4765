package gomoku.library.transfer;

import gomoku.api.Ruling;
import gomoku.library.games.CollectionTable;
import gomoku.library.games.GameTable;
import gomoku.library.games.NewGame;
import gomoku.library.store.Database;
import gomoku.support.Threads;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Stores games a batch at a time, on another thread while the next batch is read. Each batch is one transaction: whatever
 * ends an import, the library has whole batches, and a second try passes over them as duplicates.
 */
final class BatchWriter {
    private static final int BATCH_GAMES = 8192;
    private static final int BATCH_BYTES = 8 << 20;

    private final Database database;
    private final String collection;
    private final List<NewGame> batch = new ArrayList<>();
    private int batchBytes;

    /** How many of the games that are being stored prove to be new. */
    private CompletableFuture<Ruling<Integer>> storing = CompletableFuture.completedFuture(Ruling.accepted(0));

    private int storingCount;
    private int added;
    private int duplicates;
    private Optional<String> failure = Optional.empty();

    BatchWriter(Database database, String collection) {
        this.database = database;
        this.collection = collection;
    }

    void add(NewGame game) {
        batch.add(game);
        batchBytes += game.sgf().length;
        if (batch.size() >= BATCH_GAMES || batchBytes >= BATCH_BYTES) {
            handOver();
        }
    }

    /** Returns when all is stored. */
    void finish() {
        handOver();
        handOver();
    }

    /** Waits for the batch before, and begins this one. */
    private void handOver() {
        Ruling<Integer> stored = storing.join();
        if (stored.isRefused()) {
            failure = Optional.of(stored.refusal());
            return;
        }
        added += stored.value();
        duplicates += storingCount - stored.value();
        List<NewGame> games = List.copyOf(batch);
        batch.clear();
        batchBytes = 0;
        storingCount = games.size();
        storing = CompletableFuture.supplyAsync(() -> store(games), task -> Threads.start("gomoku-import", task));
    }

    private Ruling<Integer> store(List<NewGame> games) {
        return games.isEmpty()
                ? Ruling.accepted(0)
                : database.write(sql -> {
                    GameTable.Insertion insertion = GameTable.insert(sql, games);
                    new CollectionTable(sql).add(collection, insertion.ids());
                    return insertion.added();
                });
    }

    int added() {
        return added;
    }

    int duplicates() {
        return duplicates;
    }

    /** Why no more can be stored. */
    Optional<String> failure() {
        return failure;
    }
}
