package gomoku.records.sgf;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.records.text.Warnings;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import gomoku.records.tree.ProgressCheck;
import gomoku.records.tree.TreeBuilder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one game's tree. A bad value ends its line; bad syntax ends the game, which is kept as far as it goes. */
final class GameReader {
    /** Where a line stands. A broken line takes no more nodes. */
    private record Branch(int depth, int moves, boolean broken, boolean main) {}

    private final SgfScanner tokens;
    private final ReadOptions options;
    private final ProgressCheck progress;
    private final Warnings warnings = new Warnings();

    /** The line to return to at the end of each variation that is open. */
    private final Deque<Branch> forks = new ArrayDeque<>();

    private Branch line = new Branch(0, 0, false, true);
    private @Nullable GameInfo info;
    private boolean brokeOff;
    private boolean skimming;
    private boolean hasNodes;

    /** The properties of the second node that were taken as the root's. */
    private List<String> moved = List.of();

    GameReader(SgfScanner tokens, ReadOptions options, ProgressCheck progress) {
        this.tokens = tokens;
        this.options = options;
        this.progress = progress;
    }

    /** Goes to the game's end as {@link #read} does, and refuses the same games, but keeps no more than the first stone. */
    Ruling<GameRecord> skim() throws FormatException {
        skimming = true;
        return read();
    }

    /** Reads from the opening parenthesis on. Refused if the damage comes before any stone. */
    Ruling<GameRecord> read() throws FormatException {
        int start = tokens.offset();
        tokens.skip();
        if (tokens.peek() == ';') {
            tokens.skip();
        }
        progress.check();
        NodeProperties root = new NodeProperties();
        Optional<SgfException> syntax = readProperties(root);
        GameInfo.checkVersion(root);
        try {
            if (syntax.isPresent()) {
                start = tokens.offset();
                throw syntax.get();
            }
            takeLateInfo(root);
            GameInfo read = new GameInfo(root, options);
            info = read;
            return readTree(read, new NodeCodec(read.values()).read(root));
        } catch (SgfException e) {
            brokeOff = true;
            return Ruling.refused(tr("At {0}: {1}", tokens.place(start), e.reason()));
        }
    }

    /** Whether reading stopped before the game's closing parenthesis. */
    boolean brokeOff() {
        return brokeOff;
    }

    List<String> ruleHints() {
        return info == null ? List.of() : info.ruleHints();
    }

    List<String> warnings() {
        return Stream.concat(warnings.toList().stream(), info == null ? Stream.empty() : info.warnings().stream())
                .toList();
    }

    private Ruling<GameRecord> readTree(GameInfo game, Node first) throws FormatException {
        TreeBuilder tree = plant(first);
        NodeCodec codec = new NodeCodec(game.values());
        forks.push(line);
        while (!forks.isEmpty() && !brokeOff) {
            switch (tokens.peek()) {
                case '(' -> openVariation();
                case ')' -> {
                    tokens.skip();
                    Branch fork = forks.pop();
                    line = new Branch(fork.depth(), fork.moves(), fork.broken(), false);
                    tree.returnTo(line.depth());
                }
                case SgfScanner.END -> breakOff(tr("The file ends before the game does."));
                default -> readNode(codec, game, tree);
            }
        }
        Node root = tree.build();
        return root.children().isEmpty() && root.setUp().isEmpty() && !warnings.isEmpty()
                ? Ruling.refused(warnings.toList().get(0))
                : Ruling.accepted(game.record(root));
    }

    private void takeLateInfo(NodeProperties root) {
        if (root.has(NodeProperties.VERSION) || tokens.peek() != ';') {
            return;
        }
        int start = tokens.offset();
        tokens.skip();
        NodeProperties second = new NodeProperties();
        readProperties(second);
        tokens.returnTo(start);
        moved = GameInfo.MOVABLE.stream()
                .filter(name -> second.has(name) && !root.has(name))
                .toList();
        moved.forEach(name -> root.put(name, second.takeAll(name)));
    }

    private void openVariation() throws FormatException {
        if (tokens.isAtAnotherGame()) {
            breakOff(tr("Another game begins before this one has ended."));
            return;
        }
        tokens.skip();
        forks.push(line);
        Limits.checkNodes(forks.size());
    }

    /** Our root has no move, so one that is there gets a node of its own. */
    private TreeBuilder plant(Node first) {
        if (first.action().isEmpty()) {
            return new TreeBuilder(first);
        }
        TreeBuilder tree = new TreeBuilder(Node.EMPTY.withProperties(first.properties()));
        add(first.withProperties(Map.of()), tree);
        return tree;
    }

    private void readNode(NodeCodec codec, GameInfo game, TreeBuilder tree) throws FormatException {
        progress.check();
        int start = tokens.offset();
        Optional<String> move = tokens.bareMove();
        if (move.isEmpty() && tokens.peek() == ';') {
            tokens.skip();
        }
        NodeProperties properties = new NodeProperties();
        Optional<SgfException> syntax = move.isPresent() ? Optional.empty() : readProperties(properties);
        moved.forEach(properties::drop);
        moved = List.of();
        try {
            boolean wanted = !line.broken() && !(skimming && hasNodes);
            if (wanted && move.isPresent()) {
                add(codec.bareMove(move.get()), tree);
            } else if (wanted && resigner(properties).isPresent()) {
                resigner(properties).filter(loser -> line.main()).ifPresent(game::resign);
                properties.takeAll("C").forEach(tree::comment);
            } else if (wanted && (!properties.isEmpty() || (game.isOurs() && syntax.isEmpty()))) {
                addWithDecisions(properties, codec, tree);
            }
        } catch (SgfException e) {
            warn(start, e.reason());
            if (line.main() && forks.size() > 1) {
                // The game stops here. This keeps the next variation from being taken for its continuation.
                tree.add(Node.EMPTY);
            }
            line = new Branch(line.depth(), line.moves(), true, line.main());
        }
        syntax.ifPresent(damage -> breakOff(damage.reason()));
    }

    private void addWithDecisions(NodeProperties properties, NodeCodec codec, TreeBuilder tree) throws SgfException {
        List<String> decisions = properties.takeAll(NodeProperties.DECISIONS);
        add(codec.read(properties), tree);
        for (String decision : decisions) {
            add(codec.unfold(decision), tree);
        }
    }

    private static Optional<Colour> resigner(NodeProperties node) {
        return Stream.of(Colour.values())
                .filter(colour -> node.peek(NodeCodec.letter(colour))
                        .filter("resign"::equalsIgnoreCase)
                        .isPresent())
                .findAny();
    }

    private void add(Node node, TreeBuilder tree) {
        hasNodes = true;
        tree.add(node);
        int moves = line.moves() + (node.colour().isPresent() ? 1 : 0);
        line = new Branch(tree.depth(), moves, false, line.main());
    }

    /** Reads to the end of the node. A second move begins the next node, whose semicolon is missing. */
    private Optional<SgfException> readProperties(NodeProperties into) {
        while (!endsNode(tokens.peek())) {
            int start = tokens.offset();
            Optional<String> name = tokens.name();
            if (name.isEmpty()) {
                return Optional.of(new SgfException(tr("{0} is not a property.", tokens.excerpt())));
            }
            if (into.hasMove() && (name.get().equals("B") || name.get().equals("W"))) {
                tokens.returnTo(start);
                break;
            }
            while (tokens.peek() == '[') {
                Optional<String> value = tokens.value();
                if (value.isEmpty()) {
                    return Optional.of(
                            new SgfException(tr("The value of {0} has no closing \"]\".", Words.quote(name.get()))));
                }
                into.add(name.get(), value.get());
            }
        }
        return Optional.empty();
    }

    private static boolean endsNode(char c) {
        return c == ';' || c == '(' || c == ')' || c == SgfScanner.END;
    }

    private void breakOff(String cause) {
        brokeOff = true;
        warn(tokens.offset(), cause);
    }

    private void warn(int offset, String cause) {
        warnings.add(() -> Words.stop(line.moves() + 1, tokens.place(offset), cause));
    }
}
