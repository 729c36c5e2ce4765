package gomoku.study.recovery;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.study.trees.TreeWalk;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * What is kept of an unsaved study: one record that names its file. Of a large tree it holds only what differs from that
 * file, so that an edit to a library costs what the edit is worth.
 *
 * @param fileTree the tree that the file holds, where that is known
 */
record StudyCopy(GameRecord record, Optional<RecordFile> file, Optional<Node> fileTree) {
    /** Up to here the copy is whole, and so does not depend on what becomes of the file. */
    static final int MOST_NODES_KEPT_WHOLE = 10_000;

    /** The root's property with the file's path, the game's number in it, and its fingerprint. */
    private static final String ORIGIN = "GKF";

    record Restored(GameRecord record, Optional<RecordFile> file, Optional<Node> fileTree, Optional<String> warning) {}

    GameRecord toRecord() {
        if (file.isEmpty()) {
            return record;
        }
        RecordFile own = file.get();
        Node root = fileTree.filter(base -> isLarge(record.root()))
                .map(base -> TreeDiff.between(base, record.root()))
                .orElse(record.root());
        // As a URI, any path comes back from SGF as it went in.
        List<String> origin = List.of(
                own.path().toUri().toString(), String.valueOf(own.gameNumber().orElse(1)), own.fingerprint());
        return withRoot(record, TreeDiff.withProperty(root, ORIGIN, origin));
    }

    /** Reads the file that the copy names. The study is tied to it again only if it is as it was. */
    static Restored restore(GameRecord copy, Records records) {
        Optional<Origin> named = Origin.of(copy.root().properties().getOrDefault(ORIGIN, List.of()));
        if (named.isEmpty()) {
            return new Restored(copy, Optional.empty(), Optional.empty(), Optional.empty());
        }
        Origin origin = named.get();
        Optional<LoadedGame> game = origin.read(records, ReadOptions.DEFAULTS.assuming(copy.ruleId(), copy.size()));
        Optional<RecordFile> file = game.flatMap(LoadedGame::file).filter(origin::isUnchanged);
        // In a collection that has changed, another game may have taken its number.
        Optional<Node> base = game.filter(found -> file.isPresent() || isAlone(found))
                .map(found -> found.record().root());
        TreeDiff.Patched tree = TreeDiff.patch(base, TreeDiff.withProperty(copy.root(), ORIGIN, List.of()));
        GameRecord record = withRoot(copy, tree.root());
        if (file.isPresent() && tree.isWhole()) {
            return new Restored(record, file, base, Optional.empty());
        }
        String warning = tree.isWhole()
                ? tr("{0} has changed or gone since, so this study is no longer tied to it.", origin.path())
                : tr(
                        "{0} has changed or gone since. Your edits are all here, but not all the variations that you left untouched.",
                        origin.path());
        return new Restored(record, Optional.empty(), Optional.empty(), Optional.of(warning));
    }

    private record Origin(Path path, int gameNumber, String fingerprint) {
        static Optional<Origin> of(List<String> values) {
            try {
                return Optional.of(values)
                        .filter(three -> three.size() == 3 && three.get(0).startsWith("file:"))
                        .map(three -> new Origin(
                                Path.of(URI.create(three.get(0))), Integer.parseInt(three.get(1)), three.get(2)));
            } catch (IllegalArgumentException notOurs) {
                return Optional.empty();
            }
        }

        Optional<LoadedGame> read(Records records, ReadOptions options) {
            return Optional.of(records.read(path, options))
                    .filter(Ruling::isAccepted)
                    .map(Ruling::value)
                    .filter(games -> gameNumber >= 1 && gameNumber <= games.size())
                    .map(games -> games.get(gameNumber - 1));
        }

        boolean isUnchanged(RecordFile file) {
            return file.fingerprint().equals(fingerprint);
        }
    }

    private static boolean isAlone(LoadedGame game) {
        return game.file().filter(file -> file.gameNumber().isEmpty()).isPresent();
    }

    private static boolean isLarge(Node root) {
        TreeWalk walk = new TreeWalk(root, List.of());
        return IntStream.range(0, MOST_NODES_KEPT_WHOLE).allMatch(any -> walk.next());
    }

    private static GameRecord withRoot(GameRecord record, Node root) {
        return record.toBuilder().root(root).head(record.head()).build();
    }
}
