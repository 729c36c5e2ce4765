package gomoku.support.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.board.NamedOpening;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.game.GameSettings;
import gomoku.api.text.Text;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The flags with which the window and the terminal are given a book and an opening to practise. */
public final class PracticeFlags {
    public static final CommandOption BOOK = new CommandOption(
            "book", "FILE", Text.of("A library (.lib or SGF) that the computer plays from until it ends."));
    public static final CommandOption PRACTISE = new CommandOption(
            "practise", "NAME", Text.of("Start from one of the 26 openings, such as kagetsu, 花月 or D4."));

    private PracticeFlags() {}

    /** The change that the call's flags make to a game's conditions. The book is not read yet. */
    public static UnaryOperator<GameSettings.Builder> of(Invocation call) throws UsageException {
        Optional<Path> book = parsed(call, BOOK, PracticeFlags::file);
        Optional<NamedOpening> opening = parsed(call, PRACTISE, PracticeFlags::opening);
        return game -> {
            book.ifPresent(file -> game.book(book));
            return game.practisedOpening(opening);
        };
    }

    /** A file that exists. The path is absolute, since a game can be resumed from another folder. */
    public static Ruling<Path> file(String typed) {
        try {
            Path file = Path.of(typed).toAbsolutePath();
            return Files.isRegularFile(file)
                    ? Ruling.accepted(file)
                    : Ruling.refused(tr("There is no file {0}.", file));
        } catch (InvalidPathException e) {
            return Ruling.refused(tr("There is no file {0}.", typed));
        }
    }

    public static Ruling<NamedOpening> opening(String typed) {
        return NamedOpening.parse(typed)
                .map(Ruling::accepted)
                .orElseGet(() -> Ruling.refused(tr(
                        "No opening is called \"{0}\". The 26 are: {1}.",
                        typed,
                        NamedOpening.ALL.stream().map(NamedOpening::title).collect(Collectors.joining(", ")))));
    }

    private static <T> Optional<T> parsed(Invocation call, CommandOption flag, Function<String, Ruling<T>> parser)
            throws UsageException {
        Optional<String> typed = call.value(flag.name());
        return typed.isEmpty()
                ? Optional.empty()
                : Optional.of(UsageException.unlessAccepted(parser.apply(typed.get())));
    }
}
