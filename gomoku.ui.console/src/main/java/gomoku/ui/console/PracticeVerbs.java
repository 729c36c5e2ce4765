package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.NamedOpening;
import gomoku.api.board.Point;
import gomoku.api.game.GameSettings;
import gomoku.api.game.Snapshot;
import gomoku.api.text.Text;
import gomoku.support.cli.PracticeFlags;
import gomoku.support.play.SeatBooks;
import gomoku.support.ui.Snapshots;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The commands that give the computer a book, and that start a game from a named opening. */
record PracticeVerbs(TerminalServices services, Console console, CurrentGame current) {
    private static final String NONE = "none";

    List<Verb> verbs() {
        return List.of(
                new Verb(
                        "book",
                        Text.of("[FILE|none]"),
                        Text.of("Show or set the library that the computer plays from."),
                        this::book),
                new Verb(
                        "practise",
                        Text.of("[NAME|none]"),
                        Text.of("List the 26 openings, or start again from one."),
                        this::practise));
    }

    private void book(InputLine name) {
        if (name.isEmpty() || setBook(name)) {
            Snapshot now = current.game().snapshot();
            console.say(now.settings()
                    .book(Snapshots.opponentsSeat(now))
                    .map(file -> tr("The computer plays from {0}.", file))
                    .orElse(tr("The computer plays from no library.")));
        }
    }

    private boolean setBook(InputLine name) {
        Ruling<Optional<Path>> book = name.tidy().equals(NONE)
                ? Ruling.accepted(Optional.empty())
                : FileVerbs.path(name.text(), "book").flatMap(this::usable).map(Optional::of);
        return current.accept(book)
                .map(file -> current.request(current.game().change(game -> game.book(file))))
                .orElse(false);
    }

    private Ruling<Path> usable(Path typed) {
        Path file = typed.toAbsolutePath();
        GameSettings game = current.snapshot().settings();
        return SeatBooks.objection(services.books(), file, game.ruleId(), game.size())
                .map(Ruling::<Path>refused)
                .orElse(Ruling.accepted(file));
    }

    private void practise(InputLine name) {
        if (name.isEmpty()) {
            int size = current.snapshot().settings().size();
            for (NamedOpening opening : NamedOpening.ALL) {
                String stones =
                        opening.stones(size).stream().map(Point::toString).collect(Collectors.joining(" "));
                console.say(tr("{0}: {1}", opening.title(), stones));
            }
            return;
        }
        Ruling<Optional<NamedOpening>> opening = name.tidy().equals(NONE)
                ? Ruling.accepted(Optional.empty())
                : PracticeFlags.opening(name.tidy()).map(Optional::of);
        current.accept(opening.flatMap(chosen -> services.games()
                        .start(current.nextSettings().toBuilder()
                                .practisedOpening(chosen)
                                .build())))
                .ifPresent(game -> current.attach(game, true));
    }
}
