package gomoku.engine.store;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import gomoku.api.Ruling;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.text.Text;
import gomoku.support.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * A journal is JSON, one object a line: a header, the nodes of the tree that the game began with, and then an entry for
 * each change. A line counts only with its line end, so a journal that is cut anywhere loses only that line.
 */
final class JournalFormat {
    private static final int VERSION = 1;

    /**
     * What could be read.
     *
     * @param length the bytes that are sound; none if the damage is in the tree, which then has to be written anew
     * @param damage what is wrong with the complete line that follows them, if there is one
     * @param lacksTree whether the shared tree could not be had, so that the game began with its bare line
     */
    record Contents(GameData data, long length, Optional<Text> damage, boolean lacksTree) {}

    /** Enough for a list of games: a game's data without its tree, and the number of moves played. */
    record Glance(GameData bare, int moves) {}

    private JournalFormat() {}

    static void writeStart(GameData data, SharedTrees trees, Writer out) throws IOException {
        GameRecord game = data.record();
        boolean isShared = SharedTrees.isLarge(game.root());
        List<Node> nodes = new ArrayList<>();
        (isShared ? game.withoutVariations() : game).root().forEach(nodes::add);
        JsonObject header = new JsonObject();
        header.addProperty("journal", VERSION);
        header.addProperty("nodes", nodes.size());
        if (isShared) {
            header.addProperty("tree", trees.store(game.root()));
        }
        header.add("conditions", GameDataJson.conditions(data));
        header.add("standing", GameDataJson.standing(data));
        out.write(header + "\n");
        for (Node node : nodes) {
            out.write(TreeLines.write(node) + "\n");
        }
    }

    /** The line that leads from one state of the game to the next; empty if nothing has changed. */
    static Optional<String> entry(GameData before, Optional<Node> played, GameData after) {
        JsonObject entry = new JsonObject();
        played.ifPresent(node -> entry.add("play", NodeJson.write(node)));
        JsonObject conditions = GameDataJson.conditions(after);
        if (!conditions.equals(GameDataJson.conditions(before))) {
            entry.add("conditions", conditions);
        }
        JsonObject standing = GameDataJson.standing(after);
        if (entry.isEmpty() && standing.equals(GameDataJson.standing(before))) {
            return Optional.empty();
        }
        entry.add("standing", standing);
        return Optional.of(entry + "\n");
    }

    /** Reads a journal by itself, without a shared tree or a referee. */
    static Optional<Contents> read(InputStream in) throws IOException, UnreadableException {
        return read(in, name -> Optional.empty(), new ReplayCheck(game -> Optional.empty()));
    }

    /** Empty if the journal was cut before its first entry could follow. */
    static Optional<Contents> read(InputStream in, Function<String, Optional<Node>> trees, ReplayCheck check)
            throws IOException, UnreadableException {
        JournalLines lines = new JournalLines(in);
        Optional<Contents> start;
        try {
            start = readStart(lines, trees);
        } catch (RuntimeException malformed) {
            throw UnreadableException.damaged(lines.blame(malformed));
        }
        return start.isEmpty() ? start : Optional.of(readEntries(start.get(), lines, check));
    }

    private static Contents readEntries(Contents start, JournalLines lines, ReplayCheck check) throws IOException {
        GameData data = start.data();
        Optional<ReplayCheck.Flaw> flaw = check.checkLine(data.record());
        if (flaw.isPresent()) {
            // The tree follows the header, its main line first.
            Text damage = JournalLines.blame(flaw.get().depth() + 2, flaw.get().cause());
            return new Contents(data.cutAt(flaw.get().depth()), 0, Optional.of(damage), start.lacksTree());
        }
        long sound = start.length();
        Optional<Text> damage = Optional.empty();
        try {
            for (Optional<JsonObject> entry = lines.next(); entry.isPresent(); entry = lines.next()) {
                Ruling<GameData> next = apply(data, entry.get(), check);
                if (next.isRefused()) {
                    damage = Optional.of(lines.blame(next.refusalText()));
                    break;
                }
                data = next.value();
                sound = lines.consumed();
            }
        } catch (RuntimeException malformed) {
            damage = Optional.of(lines.blame(malformed));
        }
        return new Contents(data, sound, damage, start.lacksTree());
    }

    /** Like {@link #read}, but passes over the tree, which may be a library of a million nodes. */
    static Optional<Glance> glance(InputStream in) throws IOException, UnreadableException {
        JournalLines lines = new JournalLines(in);
        Optional<Glance> glance = Optional.empty();
        try {
            Optional<JsonObject> line = header(lines);
            if (line.isEmpty() || !lines.skip(Json.count(line.get(), "nodes"))) {
                return Optional.empty();
            }
            JsonObject conditions = Json.object(line.get(), "conditions");
            for (; line.isPresent(); line = lines.next()) {
                conditions = line.get().has("conditions") ? Json.object(line.get(), "conditions") : conditions;
                JsonObject standing = Json.object(line.get(), "standing");
                GameData bare =
                        GameDataJson.withStanding(GameDataJson.withConditions(Node.EMPTY, conditions), standing);
                glance = Optional.of(new Glance(bare, Json.count(standing, "moves")));
            }
        } catch (RuntimeException malformed) {
            if (glance.isEmpty()) {
                throw UnreadableException.damaged(lines.blame(malformed));
            }
        }
        return glance;
    }

    private static Optional<JsonObject> header(JournalLines lines) throws IOException, UnreadableException {
        Optional<JsonObject> header = lines.next();
        if (header.isPresent()) {
            UnreadableException.checkVersion(Json.number(header.get(), "journal"), VERSION);
        }
        return header;
    }

    private static Optional<Contents> readStart(JournalLines lines, Function<String, Optional<Node>> trees)
            throws IOException, UnreadableException {
        Optional<JsonObject> header = header(lines);
        Optional<Node> own = header.isEmpty() ? Optional.empty() : readTree(lines, Json.count(header.get(), "nodes"));
        if (own.isEmpty()) {
            return Optional.empty();
        }
        Optional<Node> whole = header.get().has("tree") ? trees.apply(Json.text(header.get(), "tree")) : own;
        GameData data = GameDataJson.withStanding(
                GameDataJson.withConditions(whole.orElse(own.get()), Json.object(header.get(), "conditions")),
                Json.object(header.get(), "standing"));
        return Optional.of(new Contents(data, lines.consumed(), Optional.empty(), whole.isEmpty()));
    }

    private static Optional<Node> readTree(JournalLines lines, int count) throws IOException {
        TreeLines tree = new TreeLines();
        for (int read = 1; read <= count; read++) {
            Optional<JsonObject> json = lines.next();
            if (json.isEmpty()) {
                return Optional.empty();
            }
            Optional<Node> root = tree.add(TreeLines.read(json.get()));
            if (root.isPresent()) {
                return root;
            }
        }
        throw new JsonParseException("the tree has more nodes than the header says");
    }

    private static Ruling<GameData> apply(GameData before, JsonObject entry, ReplayCheck check) {
        Optional<Node> step = Json.optional(entry, "play").map(play -> NodeJson.read(play.getAsJsonObject()));
        GameData data = step.map(before::playing).orElse(before);
        if (entry.has("conditions")) {
            data = GameDataJson.withConditions(data.record().root(), Json.object(entry, "conditions"));
        }
        JsonObject standing = Json.object(entry, "standing");
        data = GameDataJson.withStanding(data, standing);
        GameRecord was = before.record();
        GameRecord is = data.record();
        if (Json.count(standing, "head") != (step.isPresent() ? was.head() + 1 : is.head())) {
            return Ruling.refused(Text.of("it does not follow from the line before it"));
        }
        Optional<Text> flaw = Optional.empty();
        if (step.isPresent()) {
            flaw = check.checkStep(was, step.get());
        } else if (is.head() != was.head() || !is.ruleId().equals(was.ruleId())) {
            flaw = check.checkLine(is).map(ReplayCheck.Flaw::cause);
        }
        return flaw.isPresent() ? Ruling.refused(flaw.get()) : Ruling.accepted(data);
    }
}
