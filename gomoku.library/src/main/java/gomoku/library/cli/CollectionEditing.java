package gomoku.library.cli;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.ReadOptions;
import gomoku.api.game.GameSettings;
import gomoku.api.library.GameLibrary;
import gomoku.api.library.ImportReport;
import gomoku.support.Printable;
import gomoku.support.TextTable;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** The commands that make, list, rename and remove collections. */
record CollectionEditing(GameLibrary library, Invocation call) {
    private static final Duration BETWEEN_REPORTS = Duration.ofSeconds(5);

    int importFiles() throws UsageException {
        if (call.arguments().isEmpty() || call.arguments().contains("")) {
            throw new UsageException(tr("library import takes files, folders or archives."));
        }
        refuseFilters("collection");
        List<Path> paths = new ArrayList<>();
        for (String name : call.arguments()) {
            paths.add(LibraryCommand.path(name));
        }
        GameSettings settings = call.settings();
        ReadOptions options = ReadOptions.DEFAULTS.withProgress(progress());
        options = call.has("rule") ? options.withRule(settings.ruleId()) : options;
        options = call.has("size") ? options.withSize(settings.size()) : options;
        ImportReport report =
                library.importFiles(paths, call.value("collection").orElse(""), options);

        Stream.of(
                        report.warnings(),
                        report.failures(),
                        report.interruption().stream().toList())
                .flatMap(List::stream)
                .forEach(sentence -> call.err().println(Printable.line(sentence)));
        if (call.has("json")) {
            report.failures().forEach(failure -> call.printJson(Map.of("error", failure)));
            Map<String, Object> fields = new LinkedHashMap<>();
            fields.put("added", report.added());
            fields.put("duplicates", report.duplicates());
            fields.put("failed", report.failures().size());
            fields.put("collection", report.collection());
            report.interruption().ifPresent(cause -> fields.put("error", cause));
            call.printJson(fields);
        } else {
            call.out()
                    .println(tr(
                            "{0}: {1} added, {2} there already, {3} skipped.",
                            report.collection(),
                            report.added(),
                            report.duplicates(),
                            report.failures().size()));
        }
        return report.failures().isEmpty() && report.interruption().isEmpty() ? Command.SUCCESS : Command.INPUT_FAILED;
    }

    private DoubleConsumer progress() {
        long[] last = {System.nanoTime()};
        return fraction -> {
            if (System.nanoTime() - last[0] > BETWEEN_REPORTS.toNanos()) {
                last[0] = System.nanoTime();
                call.err().println(tr("Importing… {0}%", Math.round(100 * fraction)));
            }
        };
    }

    int list() throws UsageException {
        expect(0, tr("library collections takes no argument."));
        return LibraryCommand.print(call, library.collections(), sizes -> {
            if (call.has("json")) {
                sizes.forEach((name, games) -> call.printJson(Map.of("collection", name, "games", games)));
            } else {
                List<List<String>> rows = new ArrayList<>();
                sizes.forEach((name, games) -> rows.add(List.of(name, String.valueOf(games))));
                TextTable.lines(rows, 1).forEach(call.out()::println);
            }
        });
    }

    int rename() throws UsageException {
        expect(2, tr("library rename takes the name of a collection and its new name."));
        return LibraryCommand.print(
                call, library.rename(call.arguments().get(0), call.arguments().get(1)), name -> {
                    if (call.has("json")) {
                        call.printJson(Map.of("collection", name));
                    }
                });
    }

    int remove() throws UsageException {
        expect(1, tr("library remove takes the name of a collection."));
        return LibraryCommand.print(call, library.remove(call.arguments().get(0)), count -> {
            if (call.has("json")) {
                call.printJson(Map.of("removed", count));
            } else {
                call.out().println(trn(count, "{0} game has left the library.", "{0} games have left the library."));
            }
        });
    }

    private void expect(int arguments, String usage) throws UsageException {
        if (call.arguments().size() != arguments) {
            throw new UsageException(usage);
        }
        refuseFilters("");
    }

    /** Someone who gives a filter means to touch only some of the games. */
    private void refuseFilters(String allowed) throws UsageException {
        Optional<String> given = Stream.concat(
                        FilterOptions.ALL.stream().map(CommandOption::name),
                        allowed.isEmpty() ? Stream.of("opening", "game", "rule", "size") : Stream.of("opening", "game"))
                .filter(option -> !option.equals(allowed) && call.has(option))
                .findFirst();
        if (given.isPresent()) {
            throw new UsageException(tr("--{0} belongs to explore, find and export.", given.get()));
        }
    }
}
