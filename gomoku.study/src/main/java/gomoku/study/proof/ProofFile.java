package gomoku.study.proof;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.board.Position;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.Action;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.study.ForcedFoul;
import gomoku.study.RuledPosition;
import gomoku.study.analysis.Scores;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A proof as a record: the moves to its position, and from there one attack and every defence. A tag in that position's
 * comment says what is being proved, since a RenLib library has room for neither properties nor a rule.
 */
final class ProofFile {
    /** A proof that was found in a file, with the tree from its position on, and the whole of the file. */
    record SavedProof(ProofGoal goal, Node tree, GameRecord whole) {}

    private static final Pattern TAG = Pattern.compile("\\[proof (black|white) (\\S+)]");

    private final Referee referee;
    private final Set<ProofNode> written = new HashSet<>();

    private ProofFile(Referee referee) {
        this.referee = referee;
    }

    static GameRecord record(ProofGoal goal, Referee referee, ProofNode root, ProofProgress progress) {
        GameRecord stem = goal.subject().record();
        List<Node> line = new ArrayList<>(stem.line());
        Node last = new ProofFile(referee).tree(line.remove(line.size() - 1), root);
        String tag = "[proof " + goal.winner().id() + " " + goal.subject().ruleId() + "]";
        Node tree = last.withComment(String.join("\n", ProofNotes.remark(progress.sentence()), last.comment(), tag)
                .replace("\n\n", "\n"));
        for (int i = line.size() - 1; i >= 0; i--) {
            tree = line.get(i).withChildren(List.of(tree));
        }
        return stem.toBuilder().root(tree).head(line.size()).build();
    }

    static Ruling<SavedProof> read(Path file, Records records, BoardService boards) {
        return firstGame(file, records, ReadOptions.DEFAULTS).flatMap(guessed -> {
            Optional<String> ruleId = guessed.root().mainLine().stream()
                    .flatMap(node -> tagOf(node).stream())
                    .map(tag -> tag.group(2))
                    .findFirst();
            if (ruleId.isEmpty()) {
                return notAProof(file);
            }
            Ruling<GameRecord> ruled = ruleId.get().equals(guessed.ruleId())
                    ? Ruling.accepted(guessed)
                    : firstGame(file, records, ReadOptions.DEFAULTS.withRule(ruleId.get()));
            return ruled.flatMap(
                    game -> boards.referee(ruleId.get(), game.size()).flatMap(referee -> find(file, game, referee)));
        });
    }

    private static Ruling<SavedProof> find(Path file, GameRecord game, Referee referee) {
        Ruling<GameState> state = Ruling.accepted(referee.start());
        for (Node node : game.root().mainLine()) {
            state = state.flatMap(before -> node.applyTo(before, referee));
            Optional<MatchResult> tag = tagOf(node);
            if (tag.isPresent()) {
                Colour winner = tag.get().group(1).equals(Colour.BLACK.id()) ? Colour.BLACK : Colour.WHITE;
                return state.map(reached -> new SavedProof(
                        new ProofGoal(new RuledPosition(referee.rules().id(), reached.position()), winner),
                        node,
                        game));
            }
        }
        return notAProof(file);
    }

    private static Ruling<GameRecord> firstGame(Path file, Records records, ReadOptions options) {
        return records.read(file, options)
                .flatMap(games ->
                        games.size() == 1 ? Ruling.accepted(games.get(0).record()) : notAProof(file));
    }

    private static Optional<MatchResult> tagOf(Node node) {
        return TAG.matcher(node.comment()).results().findFirst();
    }

    private static <T> Ruling<T> notAProof(Path file) {
        return Ruling.refused(tr("{0} is not a proof, and is left as it is. Choose another name.", file));
    }

    /** Each position is spelt out once. */
    private Node tree(Node step, ProofNode node) {
        if (!node.expanded) {
            return step.withComment(
                    node.position.outcome().isPresent() ? "" : ProofNotes.remark(tr("Not proved yet.")));
        }
        if (node.attacking && !node.line.isEmpty()) {
            return finish(step, node);
        }
        if (!written.add(node)) {
            return step.withComment(ProofNotes.remark(tr("The same position as in an earlier line.")));
        }
        List<Node> children = new ArrayList<>();
        for (Map.Entry<Point, ProofNode> move : shown(node)) {
            children.add(tree(Node.of(Action.place(move.getKey()), node.position.toMove()), move.getValue()));
        }
        return step.withChildren(children).withComment(node.attacking ? "" : ProofNotes.remark(summary(node)));
    }

    /** The defences that hold out longest come first. Of all the replies to a quiet move, only those that were begun. */
    private static List<Map.Entry<Point, ProofNode>> shown(ProofNode node) {
        if (node.attacking) {
            return node.best().stream().toList();
        }
        return node.children.entrySet().stream()
                .filter(move -> !node.line.isEmpty()
                        || move.getValue().expanded
                        || move.getValue().value() < 1)
                .sorted(Map.Entry.comparingByValue(Comparator.comparing(ProofNode::isProved)
                        .thenComparingDouble(ProofNode::value)
                        .thenComparingInt(defence -> -defence.plies())))
                .toList();
    }

    private String summary(ProofNode node) {
        long refuted =
                node.children.values().stream().filter(ProofNode::isProved).count();
        String count = tr("Defences refuted: {0} of {1}.", refuted, node.children.size());
        if (node.line.isEmpty()) {
            return count;
        }
        Position passed = node.position.withToMove(node.position.toMove().other());
        List<Point> threat =
                ForcedFoul.in(referee, passed, node.line).map(ForcedFoul::line).orElse(node.line);
        String moves = Scores.moves(threat);
        return count + " " + tr("Any other move loses to fours. The threat is {0}.", moves);
    }

    private Node finish(Node step, ProofNode node) {
        Optional<ForcedFoul> foul = ForcedFoul.in(referee, node.position, node.line);
        List<Point> line = foul.map(ForcedFoul::line).orElse(node.line);
        List<Node> steps =
                new ArrayList<>(List.of(step.withComment(ProofNotes.remark(tr("The solver wins from here.")))));
        Colour mover = node.position.toMove();
        for (Point point : line) {
            steps.add(Node.of(Action.place(point), mover));
            mover = mover.other();
        }
        foul.ifPresent(
                found -> steps.add(steps.remove(steps.size() - 1).withComment(ProofNotes.remark(found.sentence()))));
        return Node.chain(steps);
    }
}
