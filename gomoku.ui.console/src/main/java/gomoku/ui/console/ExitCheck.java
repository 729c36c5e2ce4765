package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.cli.Command;
import gomoku.api.game.Autosaves;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Action;
import gomoku.api.rules.GameState;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Keeps a person aware of moves that autosave could not write, and does not let them go in silence at the end. */
final class ExitCheck {
    private final Autosaves autosaves;
    private final Console console;
    private final EventQueue queue;
    private final CurrentGame current;
    private final FileVerbs files;
    private Optional<GameState> remindedAt = Optional.empty();

    ExitCheck(TerminalServices services, Console console, EventQueue queue, CurrentGame current) {
        this.console = console;
        this.queue = queue;
        this.current = current;
        autosaves = services.autosaves();
        files = new FileVerbs(services, console, current);
    }

    /** Once in each position, since the first warning soon scrolls away. */
    void remind() {
        Optional<GameState> now = Optional.of(current.snapshot().state());
        if (console.isInteractive() && autosaves.hasUnsaved() && !now.equals(remindedAt)) {
            remindedAt = now;
            console.remark(tr("Not saved: autosave is not working. Type save FILE to keep the game elsewhere."));
        }
    }

    /** Returns the exit status, which is a failure if a game is lost. */
    int leave(int status) throws InterruptedException {
        List<GameRecord> unsaved = autosaves.unsaved();
        if (!console.isInteractive() && !autosaves.hasWorked()) {
            // A script that runs without a writable home has been told so, and counts on nothing being kept.
            return status;
        }
        int result = status;
        for (GameRecord game : unsaved) {
            queue.catchUp();
            console.remark(tr("This game could not be autosaved: {0}", movesOf(game)));
            if (!console.isInteractive() || !offerToSave(game)) {
                result = Command.INPUT_FAILED;
            }
        }
        return result;
    }

    private boolean offerToSave(GameRecord game) throws InterruptedException {
        while (true) {
            console.announce(tr("Type a file name to save it elsewhere, or no to leave without it."));
            Optional<InputLine> answer = queue.awaitLine().filter(line -> !line.isNo());
            if (answer.isEmpty()) {
                return false;
            }
            InputLine name = Synonyms.usual(answer.get().firstWord()).equals("save")
                    ? answer.get().rest()
                    : answer.get();
            if (!name.isYes() && files.save(game, name, List.of()).isPresent()) {
                return true;
            }
        }
    }

    private static String movesOf(GameRecord game) {
        return game.line().stream()
                .flatMap(node -> node.action().stream())
                .map(Action::toString)
                .collect(Collectors.joining(" "));
    }
}
