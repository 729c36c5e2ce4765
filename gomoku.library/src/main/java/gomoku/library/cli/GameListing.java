package gomoku.library.cli;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.board.Colour;
import gomoku.api.board.Move;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.format.Records;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameLibrary;
import gomoku.api.library.GameLibrary.Order;
import gomoku.api.library.LibraryGame;
import gomoku.api.text.Text;
import gomoku.support.Printable;
import gomoku.support.TextTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code library find} and {@code library export}, which choose their games alike. */
record GameListing(GameLibrary library, PositionInputs inputs, SubcommandCall call) {
    static final List<CommandOption> OPTIONS = List.of(
            new CommandOption(
                    "sort",
                    "FIELD",
                    Text.of(
                            "The order: added (the default), black, white, result, date, event, rule, opening or moves.")),
            CommandOption.flag("reverse", Text.of("Reverses the order.")),
            new CommandOption("limit", "N", Text.of("At most so many games.")));

    private static final int PAGE = 2000;

    int find() throws UsageException, IOException, InterruptedException {
        if (call.arguments().size() > 1) {
            throw new UsageException(tr("library find takes at most one position."));
        }
        return withGames(call, ids -> {
            int status = Command.SUCCESS;
            for (int from = 0;
                    from < ids.size()
                            && status == Command.SUCCESS
                            && !call.out().checkError();
                    from += PAGE) {
                List<Integer> page = ids.subList(from, Math.min(ids.size(), from + PAGE));
                status = LibraryCommand.print(
                        call, library.describe(page), call.has("json") ? this::printJson : this::printTable);
            }
            if (!call.has("json")) {
                call.err().println(trn(ids.size(), "{0} game", "{0} games"));
            }
            return status;
        });
    }

    int export(Records records) throws UsageException, IOException, InterruptedException {
        if (call.arguments().isEmpty() || call.arguments().size() > 2) {
            throw new UsageException(tr("library export takes the file to write, and at most one position."));
        }
        String output = call.arguments().get(0);
        if (records.types().stream().noneMatch(type -> type.canWrite() && type.suits(output))) {
            throw new UsageException(tr(
                    "The extension of {0} names no format that can be written. Use .sgf, which holds any number of games.",
                    Printable.words(output)));
        }
        Path file = LibraryCommand.path(output);
        return withGames(call.withoutFirstArgument(), ids -> {
            Ruling<List<String>> written = ids.isEmpty()
                    ? Ruling.refused(tr("No game passes the filters, so nothing is written."))
                    : library.export(ids, file);
            return LibraryCommand.print(call, written, leftOut -> {
                leftOut.forEach(loss -> call.err().println(Printable.words(output + ": " + loss)));
                if (call.has("json")) {
                    call.printJson(Map.of("output", output, "games", ids.size(), "leftOut", leftOut));
                } else if (leftOut.isEmpty()) {
                    call.out().println(trn(ids.size(), "{0} game written.", "{0} games written."));
                }
            });
        });
    }

    /** The call has a position as its only argument, or none. */
    private int withGames(Invocation position, ToIntFunction<List<Integer>> then)
            throws UsageException, IOException, InterruptedException {
        List<GameFilter> filters = new ArrayList<>();
        GameFilter filter = FilterOptions.of(call);
        Order order = order();
        int limit = call.number("limit", 1, Integer.MAX_VALUE).orElse(Integer.MAX_VALUE);
        if (position.arguments().isEmpty()) {
            filters.add(filter);
        } else {
            int status = inputs.forEach(position, input -> {
                input.warnings().forEach(warning -> call.err().println(Printable.words(input.text() + ": " + warning)));
                filters.add(
                        filter.reaching(input.record().ruleId(), input.state().position()));
                return filters.size() == 1 ? Optional.empty() : Optional.of(tr("Give only one position."));
            });
            if (status != Command.SUCCESS || filters.isEmpty()) {
                return Command.INPUT_FAILED;
            }
        }
        Ruling<List<Integer>> ids = library.find(filters.get(0), order, call.has("reverse"));
        if (ids.isRefused()) {
            return LibraryCommand.print(call, ids, none -> {});
        }
        if (ids.value().isEmpty() && !position.arguments().isEmpty() && !call.has("rule")) {
            call.err().println(ExplorerListing.noGame(filters.get(0).positionRuleId()));
        }
        return then.applyAsInt(
                ids.value().subList(0, Math.min(limit, ids.value().size())));
    }

    private Order order() throws UsageException {
        String word = call.value("sort").orElse("added");
        Optional<Order> order = Stream.of(Order.values())
                .filter(each -> each.name().equalsIgnoreCase(word))
                .findFirst();
        if (order.isEmpty()) {
            throw new UsageException(tr(
                    "--sort takes one of {0}, not \"{1}\".",
                    Stream.of(Order.values())
                            .map(each -> each.name().toLowerCase(Locale.ROOT))
                            .collect(Collectors.joining(", ")),
                    Printable.words(word)));
        }
        return order.get();
    }

    private void printJson(List<LibraryGame> games) {
        for (LibraryGame game : games) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            fields.put("id", game.id());
            fields.put("black", game.name(Colour.BLACK));
            fields.put("white", game.name(Colour.WHITE));
            fields.put("result", game.result().equals("unknown") ? null : game.result());
            fields.put("date", game.date());
            fields.put("event", game.event());
            fields.put("moves", game.moves().stream().map(Move::toString).toList());
            fields.put("rule", game.ruleId());
            fields.put("size", game.size());
            fields.put("opening", game.opening());
            call.printJson(fields);
        }
    }

    private void printTable(List<LibraryGame> games) {
        List<List<String>> rows = games.stream()
                .map(game -> List.of(
                        String.valueOf(game.id()),
                        game.name(Colour.BLACK),
                        game.name(Colour.WHITE),
                        game.score(),
                        game.date(),
                        game.event(),
                        game.ruleId(),
                        game.opening(),
                        trn(game.moveCount(), "{0} move", "{0} moves")))
                .toList();
        TextTable.lines(rows, 8).forEach(call.out()::println);
    }
}
