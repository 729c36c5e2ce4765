package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.Outcome;
import gomoku.api.format.FormatException;
import gomoku.api.format.ParsedGame;
import gomoku.api.format.ReadOptions;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.BoardService;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.api.text.Language;
import gomoku.records.text.Words;
import gomoku.records.tree.Decisions;
import gomoku.records.tree.Inventory;
import gomoku.records.tree.ProgressCheck;
import gomoku.support.guard.Guard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns a parsed game into one that can be replayed: it settles the rule, the opening, the moves and the result. */
final class GameValidator {
    private record Trial(String ruleId, Optional<String> missing, TreeReplay replay) {}

    private static final int NODES_PER_REPORT = 1024;

    private final BoardService boards;
    private final ReadOptions options;

    GameValidator(BoardService boards, ReadOptions options) {
        this.boards = boards;
        // The games of a collection outlive the reading, and must not keep whoever was following it.
        this.options = options.withProgress(fraction -> {}).cancelledWhen(() -> false);
    }

    /** The only game of its file, which is refused if it goes wrong before its first stone. */
    ReplayedGame validateAlone(FoundGame found, ReadProgress progress) throws FormatException {
        ParsedGame parsed = found.parser().parse();
        long[] nodes = {0, 0};
        parsed.record().root().forEach(node -> nodes[0]++);
        return validate(found, parsed, true, () -> {
            if (nodes[1]++ % NODES_PER_REPORT == 0) {
                progress.replayed((double) nodes[1] / nodes[0]);
            }
        });
    }

    ReplayedGame validateOneOfMany(FoundGame found) throws FormatException {
        return validate(found, found.parser().parse(), false, () -> {});
    }

    /** Stands for a game that cannot be read. */
    GameRecord blank() {
        return GameRecord.builder(
                        options.size().orElse(options.assumedSize()),
                        options.rule().orElse(options.assumedRule()))
                .build();
    }

    private ReplayedGame validate(FoundGame found, ParsedGame parsed, boolean alone, ProgressCheck check)
            throws FormatException {
        Ruling<ReplayedGame> game = Guard.batch(() -> {
            try {
                return Ruling.accepted(replay(found, parsed, alone, check));
            } catch (FormatException e) {
                return Ruling.refused(String.valueOf(e.getMessage()));
            }
        });
        if (game.isRefused()) {
            throw new FormatException(game.refusal());
        }
        return game.value();
    }

    private ReplayedGame replay(FoundGame found, ParsedGame parsed, boolean alone, ProgressCheck check)
            throws FormatException {
        int size = parsed.record().size();
        RuleChoice choice =
                RuleChoice.of(parsed, options, id -> boards.referee(id, size).isAccepted());
        Optional<String> misfit = openingMisfit(parsed.record(), choice.ids().get(0));
        GameRecord game = misfit.isPresent() ? Decisions.removeFrom(parsed.record()) : parsed.record();
        Trial trial = bestTrial(game, choice.ids(), check);
        Node root = trial.replay().playable();
        List<String> warnings = new ArrayList<>(trial.replay().warnings());
        if (alone && root.children().isEmpty() && root.setUp().isEmpty() && !warnings.isEmpty()) {
            throw new FormatException(warnings.get(0));
        }

        List<String> remarks = trial.replay().remarks();
        warnings.addAll(remarks);
        warnings.addAll(parsed.warnings());
        misfit.ifPresent(cause -> warnings.add(tr(
                "The moves are kept as played, without the opening protocol {0}. {1}",
                parsed.record().openingId().orElse(""), cause)));
        List<String> lost = new ArrayList<>(warnings);
        lost.removeAll(remarks);
        lost.remove(Words.assumedSize(size));
        warnings.addAll(found.fileWarnings());
        choice.explain(trial.ruleId(), game.ruleId(), id -> ruleName(id, size)).ifPresent(warnings::add);
        trial.missing().ifPresent(reason -> warnings.add(tr("{0} The moves are shown without being judged.", reason)));

        List<String> disagreement = new ArrayList<>();
        Optional<Outcome> result = trial.missing().isPresent()
                ? game.result()
                : result(trial.replay().ending(), game.result(), disagreement);
        warnings.addAll(disagreement);
        if (!result.flatMap(Outcome::winner).equals(game.result().flatMap(Outcome::winner))) {
            lost.addAll(disagreement);
        }
        OpenedFile.Omissions omissions = new OpenedFile.Omissions(lost, List.copyOf(found.fileWarnings()));
        GameRecord.Builder playable =
                game.toBuilder().rule(trial.ruleId()).root(root).head(game.head());
        return new ReplayedGame(playable.result(result).build(), warnings, found.archiveEntry(), omissions);
    }

    /** Why the game cannot be followed under its opening protocol, if its rule set alone gets further. */
    private Optional<String> openingMisfit(GameRecord game, String ruleId) {
        if (game.openingId().isEmpty()) {
            return Optional.empty();
        }
        Ruling<Referee> withOpening = boards.referee(ruleId, game.openingId(), game.size());
        Ruling<Referee> without = boards.referee(ruleId, game.size());
        if (without.isRefused() || withOpening.isRefused()) {
            return without.isRefused() ? Optional.empty() : Optional.of(withOpening.refusal());
        }
        Ruling<GameState> followed = game.replay(withOpening.value());
        boolean protocolObjects = followed.isRefused()
                && !Decisions.removeFrom(game).replay(without.value()).refusal().equals(followed.refusal());
        return protocolObjects ? Optional.of(followed.refusal()) : Optional.empty();
    }

    private Trial bestTrial(GameRecord game, List<String> ruleIds, ProgressCheck check) throws FormatException {
        Trial best = trial(game, ruleIds.get(0), check);
        for (String id : ruleIds.subList(1, ruleIds.size())) {
            if (best.replay().suggestsAnotherRule()) {
                Trial other = trial(game, id, check);
                best = other.replay().linesPastTheEnd() < best.replay().linesPastTheEnd() ? other : best;
            }
        }
        return best;
    }

    private Trial trial(GameRecord game, String ruleId, ProgressCheck check) throws FormatException {
        Ruling<Referee> appointed = boards.referee(ruleId, game.openingId(), game.size());
        Referee referee = appointed.isAccepted() ? appointed.value() : boards.plainReferee(game.size());
        Optional<String> missing = appointed.isAccepted() ? Optional.empty() : Optional.of(appointed.refusal());
        return new Trial(ruleId, missing, TreeReplay.of(game, referee, check));
    }

    /** The file's result stands where the game ended off the board, or on a foul that was evidently not claimed. */
    private static Optional<Outcome> result(Optional<Outcome> shown, Optional<Outcome> stated, List<String> warnings) {
        Optional<Outcome> offTheBoard = stated.filter(result -> !Inventory.isOnTheBoard(result));
        if (shown.isEmpty()) {
            return offTheBoard;
        }
        if (stated.isEmpty() || stated.get().winner().equals(shown.get().winner())) {
            return shown;
        }
        warnings.add(tr(
                "The file gives the result as \"{0}\", but the board shows \"{1}\".",
                stated.get().headline(), shown.get()));
        // A bare result is as likely a slip of the file's. One that says how the game was lost is not.
        boolean unclaimed = shown.get().reason() == Outcome.Reason.PASSES
                || (shown.get().reason() == Outcome.Reason.FOUL && stated.get().reason() != Outcome.Reason.OTHER);
        return unclaimed ? offTheBoard.or(() -> shown) : shown;
    }

    /** An id is an English word, and reads as one in an English sentence. */
    private String ruleName(String id, int size) {
        if (Language.current().equals(Language.ENGLISH)) {
            return id;
        }
        Ruling<Referee> referee = boards.referee(id, size);
        return referee.isAccepted() ? referee.value().rules().name() : id;
    }
}
