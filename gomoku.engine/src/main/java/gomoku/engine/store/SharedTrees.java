package gomoku.engine.store;

import gomoku.api.board.Colour;
import gomoku.api.record.Mark;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.support.AtomicFiles;
import gomoku.support.json.Json;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * The folder trees/, where a large tree that games began with is stored once for all their journals. A file is named
 * after its content, and is a journal's node lines, compressed, in which a repeated line is the number of its first use.
 */
final class SharedTrees {
    private static final int MOST_NODES_IN_A_JOURNAL = 200;
    private static final Pattern NAME = Pattern.compile("[0-9a-f-]{36}");

    /** All that the line of a node without times, set-up or properties says. */
    private record Plain(
            Optional<Action> action, Optional<Colour> colour, String comment, List<Mark> marks, int children) {}

    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }

    private final Path folder;

    SharedTrees(Path folder) {
        this.folder = folder;
    }

    static boolean isLarge(Node root) {
        Deque<Node> waiting = new ArrayDeque<>(List.of(root));
        for (int count = 0; !waiting.isEmpty(); count++) {
            if (count == MOST_NODES_IN_A_JOURNAL) {
                return true;
            }
            waiting.addAll(waiting.pop().children());
        }
        return false;
    }

    /** Returns the tree's name. */
    String store(Node root) throws IOException {
        byte[] lines = lines(root);
        String name = UUID.nameUUIDFromBytes(lines).toString();
        if (!Files.exists(fileOf(name))) {
            Files.createDirectories(folder);
            AtomicFiles.write(fileOf(name), out -> {
                try (OutputStream packed = new QuickGzip(out)) {
                    packed.write(lines);
                }
            });
        }
        return name;
    }

    /** Empty if the file is gone or damaged. */
    Optional<Node> load(String name) {
        if (!NAME.matcher(name).matches()) {
            return Optional.empty();
        }
        try (InputStream packed = Files.newInputStream(fileOf(name));
                BufferedReader in = new BufferedReader(
                        new InputStreamReader(new GZIPInputStream(packed), StandardCharsets.UTF_8))) {
            List<TreeLines.Entry> known = new ArrayList<>();
            TreeLines tree = new TreeLines();
            Optional<Node> root = Optional.empty();
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                boolean isNew = line.startsWith("{");
                if (isNew) {
                    known.add(TreeLines.read(Json.parse(line)));
                }
                root = tree.add(known.get(isNew ? known.size() - 1 : Integer.parseInt(line)));
            }
            return root;
        } catch (IOException | RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    private Path fileOf(String name) {
        return folder.resolve(name + ".gz");
    }

    private static byte[] lines(Node root) {
        StringBuilder lines = new StringBuilder();
        Map<Object, Integer> numbers = new HashMap<>();
        root.forEach(node -> {
            // A library has millions of nodes but few different ones, and making JSON of each would hold up the game.
            Object key = NodeJson.isPlain(node)
                    ? new Plain(
                            node.action(),
                            node.colour(),
                            node.comment(),
                            node.marks(),
                            node.children().size())
                    : TreeLines.write(node);
            Integer number = numbers.putIfAbsent(key, numbers.size());
            (number == null ? lines.append(TreeLines.write(node)) : lines.append(number.intValue())).append('\n');
        });
        return lines.toString().getBytes(StandardCharsets.UTF_8);
    }
}
