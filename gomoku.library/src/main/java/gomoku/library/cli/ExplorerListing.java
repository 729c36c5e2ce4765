package gomoku.library.cli;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.book.BookMove;
import gomoku.api.book.EngineBook;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.library.Exploration;
import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.GameLibrary;
import gomoku.api.library.ResultCounts;
import gomoku.support.Printable;
import gomoku.support.TextTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code library explore}. */
record ExplorerListing(GameLibrary library, Optional<EngineBook> book, Invocation call) {
    int print(PositionInputs inputs) throws UsageException, IOException, InterruptedException {
        // Each position has its own rule and size, which are part of its key.
        GameFilter filter = FilterOptions.of(call).with(Field.RULE, "").with(Field.SIZE, "");
        return inputs.forEach(call, input -> {
            input.warnings().forEach(warning -> call.err().println(Printable.words(input.text() + ": " + warning)));
            Ruling<Exploration> answer =
                    library.explore(input.record().ruleId(), input.state().position(), filter);
            if (answer.isRefused()) {
                return Optional.of(answer.refusal());
            }
            List<BookMove> known = book.map(own ->
                            own.moves(input.record().ruleId(), input.state().position()))
                    .orElse(List.of());
            if (call.has("json")) {
                printJson(input.text(), answer.value(), known);
            } else {
                printTable(input, answer.value());
                printBook(known);
            }
            return Optional.empty();
        });
    }

    private void printJson(String input, Exploration answer, List<BookMove> known) {
        Map<String, Object> fields = fields("input", input, answer.total());
        fields.put(
                "moves",
                answer.moves().entrySet().stream()
                        .map(move -> fields("move", move.getKey().toString(), move.getValue()))
                        .toList());
        fields.put("book", known.stream().map(ExplorerListing::fields).toList());
        call.printJson(fields);
    }

    private static Map<String, Object> fields(BookMove move) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("move", move.point().toString());
        fields.put("winRate", move.winRate());
        return fields;
    }

    private static Map<String, Object> fields(String name, String value, ResultCounts counts) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put(name, value);
        fields.put("games", counts.games());
        fields.put("black", counts.black());
        fields.put("white", counts.white());
        fields.put("draws", counts.draws());
        return fields;
    }

    private void printTable(PositionInputs.Input input, Exploration answer) {
        if (!input.text().isBlank()) {
            call.out().println(Printable.line(input.text()));
        }
        if (answer.total().games() == 0) {
            call.out().println(noGame(input.record().ruleId()));
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        rows.add(List.of(tr("Move"), tr("Games"), tr("Black"), tr("Draw"), tr("White")));
        answer.moves().forEach((move, counts) -> rows.add(row(move.toString(), counts)));
        rows.add(row(tr("All"), answer.total()));
        TextTable.lines(rows, 1).forEach(call.out()::println);
    }

    private void printBook(List<BookMove> known) {
        if (!known.isEmpty()) {
            List<List<String>> rows = new ArrayList<>();
            rows.add(List.of(tr("Book move"), tr("Its win rate")));
            known.forEach(move -> rows.add(List.of(move.point().toString(), Math.round(100 * move.winRate()) + "%")));
            TextTable.lines(rows, 1).forEach(call.out()::println);
        }
    }

    /** It names the rule, which is the likeliest reason. */
    static String noGame(String ruleId) {
        return tr("No game under the rule {0} reaches this position. --rule chooses another.", ruleId);
    }

    private static List<String> row(String name, ResultCounts counts) {
        return Stream.of(name, counts.games(), counts.black(), counts.draws(), counts.white())
                .map(String::valueOf)
                .toList();
    }
}
