package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.format.FormatException;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.Referee;
import gomoku.records.tree.Inventory;
import gomoku.records.tree.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the drafts of one file into games that can be replayed: it settles the rule, the moves and the result. */
final class GameValidator {
    private record Trial(String ruleId, Optional<String> missing, TreeReplay replay) {}

    private static final int NODES_PER_REPORT = 1024;

    private final BoardService boards;
    private final ReadOptions options;
    private final ReadProgress progress;
    private long nodes;
    private long played;

    GameValidator(BoardService boards, ReadOptions options, ReadProgress progress) {
        this.boards = boards;
        this.options = options;
        this.progress = progress;
    }

    List<LoadedGame> examine(List<Draft> drafts) throws FormatException {
        Limits.checkGames(drafts.size());
        drafts.forEach(draft -> draft.game().root().forEach(node -> nodes++));
        List<LoadedGame> games = new ArrayList<>();
        for (Draft draft : drafts) {
            games.add(examine(draft, drafts.size() == 1));
        }
        progress.replayed(1);
        return List.copyOf(games);
    }

    private LoadedGame examine(Draft draft, boolean alone) throws FormatException {
        GameRecord game = draft.game();
        RuleChoice choice = RuleChoice.of(
                draft, options, id -> boards.referee(id, game.size()).isAccepted());
        Trial trial = bestTrial(game, choice.ids());
        Node root = trial.replay().playable();
        if (alone && isBlank(root) && !trial.replay().warnings().isEmpty()) {
            throw new FormatException(trial.replay().warnings().get(0));
        }

        List<String> warnings = new ArrayList<>(trial.replay().warnings());
        warnings.addAll(draft.warnings());
        choice.explain(trial.ruleId(), game.ruleId()).ifPresent(warnings::add);
        trial.missing().ifPresent(reason -> warnings.add(tr("{0} The moves are shown without being judged.", reason)));

        Optional<Outcome> result = trial.missing().isPresent()
                ? game.result()
                : result(trial.replay().ending(), game.result(), warnings);
        GameRecord.Builder playable =
                game.toBuilder().rule(trial.ruleId()).root(root).head(game.head());
        return new ReplayedGame(playable.result(result).build(), warnings);
    }

    private Trial bestTrial(GameRecord game, List<String> ruleIds) throws FormatException {
        Trial best = trial(game, ruleIds.get(0));
        for (String id : ruleIds.subList(1, ruleIds.size())) {
            if (best.replay().linesPastTheEnd() > 0) {
                Trial other = trial(game, id);
                best = other.replay().linesPastTheEnd() < best.replay().linesPastTheEnd() ? other : best;
            }
        }
        return best;
    }

    private Trial trial(GameRecord game, String ruleId) throws FormatException {
        Ruling<Referee> appointed = boards.referee(ruleId, game.openingId(), game.size());
        Referee referee = appointed.isAccepted() ? appointed.value() : boards.plainReferee(game.size());
        Optional<String> missing = appointed.isAccepted() ? Optional.empty() : Optional.of(appointed.refusal());
        return new Trial(ruleId, missing, TreeReplay.of(game, referee, this::countNode));
    }

    private void countNode() throws FormatException {
        if (played++ % NODES_PER_REPORT == 0) {
            progress.replayed((double) played / nodes);
        }
    }

    /** The board has the last word. The file's result stands where the game ended off it. */
    private static Optional<Outcome> result(Optional<Outcome> shown, Optional<Outcome> stated, List<String> warnings) {
        if (shown.isEmpty()) {
            return stated.filter(result -> !Inventory.isOnTheBoard(result));
        }
        if (stated.isPresent() && !stated.get().winner().equals(shown.get().winner())) {
            warnings.add(tr(
                    "The file gives the result as \"{0}\", but the board shows \"{1}\".",
                    stated.get().headline(), shown.get()));
        }
        return shown;
    }

    private static boolean isBlank(Node root) {
        return root.children().isEmpty() && root.setUp().isEmpty();
    }
}
