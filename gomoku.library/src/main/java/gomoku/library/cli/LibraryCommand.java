package gomoku.library.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.book.EngineBook;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.format.Records;
import gomoku.api.library.GameLibrary;
import gomoku.api.rules.BoardService;
import gomoku.support.Printable;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;

/** {@code gomoku library ACTION}. */
@Component
public final class LibraryCommand implements Command {
    @Reference(cardinality = ReferenceCardinality.OPTIONAL)
    volatile @Nullable EngineBook book;

    private final GameLibrary library;
    private final PositionInputs inputs;
    private final BoardService boards;
    private final Records records;

    @Activate
    public LibraryCommand(
            @Reference GameLibrary library,
            @Reference PositionInputs inputs,
            @Reference BoardService boards,
            @Reference Records records) {
        this.library = library;
        this.inputs = inputs;
        this.boards = boards;
        this.records = records;
    }

    @Override
    public String name() {
        return "library";
    }

    @Override
    public String summary() {
        return tr("Import games, search them, and see what was played in a position.");
    }

    @Override
    public String arguments() {
        return "ACTION [ARGUMENT...]";
    }

    @Override
    public String details() {
        return tr("""
                import PATH...: adds the games of files, folders and archives.
                explore POSITION...: what was played there, in any order of moves and however the board was turned.
                find [POSITION]: lists the games that pass the filters.
                export OUT [POSITION]: writes those games to a file.
                collections: lists the collections.
                rename OLD NEW: renames a collection.
                remove NAME: removes a collection, and the games that are in no other.

                --rule, --size and --opening are filters too. --opening takes D4, Kagetsu, or a protocol's id.""");
    }

    @Override
    public List<CommandOption> options() {
        return Stream.of(FilterOptions.ALL, GameListing.OPTIONS, List.of(PositionInputs.GAME))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation whole) throws UsageException, IOException, InterruptedException {
        SubcommandCall call = new SubcommandCall(whole, boards);
        return switch (whole.arguments().stream().findFirst().orElse("")) {
            case "import" -> new CollectionEditing(library, call).importFiles();
            case "explore" -> new ExplorerListing(library, Optional.ofNullable(book), call).print(inputs);
            case "find" -> new GameListing(library, inputs, call).find();
            case "export" -> new GameListing(library, inputs, call).export(records);
            case "collections" -> new CollectionEditing(library, call).list();
            case "rename" -> new CollectionEditing(library, call).rename();
            case "remove" -> new CollectionEditing(library, call).remove();
            default ->
                throw new UsageException(
                        tr("library takes one of import, explore, find, export, collections, rename and remove."));
        };
    }

    /** Prints the answer or the refusal, and returns the exit status. */
    static <T> int print(Invocation call, Ruling<T> answer, Consumer<T> printer) {
        if (answer.isAccepted()) {
            printer.accept(answer.value());
            return SUCCESS;
        }
        call.err().println(Printable.line(answer.refusal()));
        if (call.has("json")) {
            call.printJson(Map.of("error", answer.refusal()));
        }
        return INPUT_FAILED;
    }

    static Path path(String name) throws UsageException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException(
                    tr("{0} cannot be the name of a file: {1}.", Printable.words(name), e.getReason()));
        }
    }
}
