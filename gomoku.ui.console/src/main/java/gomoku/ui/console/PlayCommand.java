package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.game.Game;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SavedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.Decision;
import gomoku.api.rules.Seat;
import gomoku.api.text.Text;
import gomoku.support.cli.PlayerChoice;
import gomoku.support.cli.PracticeFlags;
import gomoku.support.play.SeatBooks;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku play}: reads the call, sets the first game up and hands over to a {@link PlayLoop}. */
@Component
public final class PlayCommand implements Command {
    private final TerminalServices services;
    private final PositionInputs inputs;

    @Activate
    public PlayCommand(@Reference TerminalServices services, @Reference PositionInputs inputs) {
        this.services = services;
        this.inputs = inputs;
    }

    @Override
    public String name() {
        return "play";
    }

    @Override
    public String summary() {
        return tr("Play in the terminal.");
    }

    @Override
    public String arguments() {
        return "[FILE | POSITION]";
    }

    @Override
    public String details() {
        return tr("P is human, an AI that `gomoku plugins` lists (random, blocker, patterns, minimax, minimax:3), or"
                + " exec:PATH for a Gomocup engine. Unless both are named, a person plays against the computer."
                + " Type help during a game for the commands.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("black", "P", tr("Who starts with Black.")),
                new CommandOption("white", "P", tr("Who starts with White.")),
                PlayerChoice.optionsFlag("black"),
                PlayerChoice.optionsFlag("white"),
                PracticeFlags.BOOK,
                PracticeFlags.PRACTISE,
                new CommandOption(
                        "take-backs",
                        "N",
                        tr("The limit against the computer: a number, none or unlimited (default: 5).")),
                CommandOption.flag("resume", tr("Go on with the latest unfinished game.")),
                PositionInputs.GAME);
    }

    @Override
    public int defaultRank() {
        return 1;
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        checkArguments(call);
        PlayArguments arguments = PlayArguments.of(call, services.catalog());
        List<PositionInputs.Input> given = new ArrayList<>();
        if (!call.arguments().isEmpty()) {
            int status = inputs.forEach(call, input -> {
                given.add(input);
                return Optional.empty();
            });
            if (status != SUCCESS) {
                return status;
            }
        }
        GameSettings asked = arguments.fromTheStart();
        GameRecord game = given.isEmpty()
                ? GameRecord.builder(asked.size(), asked.ruleId()).build()
                : given.get(0).record();
        Optional<Text> objection = asked.book(Seat.FIRST)
                .flatMap(file -> SeatBooks.objection(services.books(), file, game.ruleId(), game.size()));
        if (objection.isPresent()) {
            throw new UsageException(objection.get().toString());
        }
        try (Console console = Console.of(call);
                PlayLoop loop = new PlayLoop(services, console, call)) {
            if (!given.isEmpty()) {
                given.get(0).warnings().forEach(console::remark);
                return loop.play(
                        UsageException.unlessAccepted(open(given.get(0), arguments)),
                        false,
                        given.get(0).file());
            }
            return call.has("resume") ? resume(loop, console) : start(loop, console, arguments);
        }
    }

    private static void checkArguments(Invocation call) throws UsageException {
        if (call.arguments().size() > 1) {
            throw new UsageException(tr(
                    "play takes one file or position, but was given {0}.",
                    call.arguments().size()));
        }
        if (call.arguments().contains("-")) {
            throw new UsageException(
                    tr("play reads moves from standard input, so it cannot read a position from there."));
        }
        if (call.has("resume") && (call.has("black-option") || call.has("white-option"))) {
            throw new UsageException(
                    tr("A resumed game keeps its players' options. Type option in it to change them."));
        }
        if (call.has("resume") && call.has("book")) {
            throw new UsageException(tr("A resumed game keeps its book. Type book in it to change that."));
        }
        if (call.has("practise") && (call.has("resume") || !call.arguments().isEmpty())) {
            throw new UsageException(tr("--practise starts a new game, so it cannot go with a position or --resume."));
        }
        if (call.has("resume") && !call.arguments().isEmpty()) {
            throw new UsageException(tr("Name a file or use --resume, but not both."));
        }
    }

    private Ruling<Game> open(PositionInputs.Input input, PlayArguments arguments) {
        Seat due = input.referee().decision(input.state()).map(Decision::seat).orElse(Seat.FIRST);
        return services.games().open(input.record(), arguments.goingOn(input.record(), due));
    }

    private int resume(PlayLoop loop, Console console) throws InterruptedException {
        Ruling<Game> game = services.autosaves().unfinished().stream()
                .findFirst()
                .map(services.autosaves()::resume)
                .orElseGet(() -> Ruling.refused(tr("There is no unfinished game to resume.")));
        if (game.isRefused()) {
            console.remark(game.refusal());
            return INPUT_FAILED;
        }
        return loop.play(game.value(), false);
    }

    private int start(PlayLoop loop, Console console, PlayArguments arguments)
            throws UsageException, InterruptedException {
        GameSettings settings = arguments.fromTheStart();
        Optional<SavedGame> unfinished =
                settings.autosave() ? services.autosaves().unfinished().stream().findFirst() : Optional.empty();
        if (unfinished.isPresent()) {
            Optional<Game> resumed = offer(unfinished.get(), loop, console);
            if (loop.isAboutToQuit()) {
                // A computer with Black would begin a game, which the next start would offer in place of this one.
                return SUCCESS;
            }
            if (resumed.isPresent()) {
                return loop.play(resumed.get(), false);
            }
        }
        return loop.play(UsageException.unlessAccepted(services.games().start(settings)), true);
    }

    /** A script is only told of the game, since its lines must mean the same whatever an earlier run left behind. */
    private Optional<Game> offer(SavedGame saved, PlayLoop loop, Console console) {
        if (!console.isInteractive()) {
            console.remark(
                    tr("There is an unfinished game, which the command resume brings back: {0}", saved.summary()));
            return Optional.empty();
        }
        console.say(tr("Unfinished game: {0}", saved.summary()));
        console.announce(tr("Resume it? (yes/no)"));
        InputLine answer = new InputLine(console.readLine().orElse("quit"));
        if (answer.isYes()) {
            Ruling<Game> game = services.autosaves().resume(saved);
            if (game.isAccepted()) {
                return Optional.of(game.value());
            }
            console.say(game.refusal());
        } else if (answer.isNo()) {
            services.autosaves().shelve(saved);
            console.say(tr("It stays among the recent games, which the command games lists."));
        } else {
            loop.typeAhead(answer);
        }
        return Optional.empty();
    }
}
