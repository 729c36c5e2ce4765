package gomoku.study.analysis;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.Thought;
import gomoku.api.analysis.ResultDatabase;
import gomoku.api.analysis.StoredResult;
import gomoku.api.app.Catalog;
import gomoku.api.board.Position;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.PositionInputs;
import gomoku.api.cli.UsageException;
import gomoku.api.rules.Referee;
import gomoku.study.memory.Recollection;
import gomoku.study.memory.ResultMemory;
import gomoku.study.memory.ResultStorage;
import gomoku.study.memory.Valuations;
import gomoku.support.Printable;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku results}: shows, imports and clears what analysis has remembered. */
@Component(service = Command.class)
public final class ResultsCommand implements Command {
    private final ResultMemory memory;
    private final PositionInputs inputs;
    private final Catalog catalog;

    @Activate
    public ResultsCommand(
            @Reference AnalysisService analysis, @Reference PositionInputs inputs, @Reference Catalog catalog) {
        memory = analysis.memory();
        this.inputs = inputs;
        this.catalog = catalog;
    }

    @Override
    public String name() {
        return "results";
    }

    @Override
    public String summary() {
        return tr("Show, import or clear the results that analysis has remembered.");
    }

    @Override
    public String arguments() {
        return "[POSITION...]";
    }

    @Override
    public String details() {
        return tr("With a position, it shows what the strongest AI, the solver and imported files have said of it and"
                + " of its moves. Without one, it counts the results.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                new CommandOption("import", "FILE", tr("Take in a Rapfi or Yixin .db file. May be given again.")),
                CommandOption.flag("clear", tr("Forget all results, the imported ones too.")),
                PositionInputs.GAME);
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException, IOException, InterruptedException {
        boolean done =
                !call.has("clear") || succeeds(call, "--clear", memory.storage().clear());
        for (String name : call.values("import")) {
            done &= importFile(call, name);
        }
        if (!call.arguments().isEmpty()) {
            done &= inputs.forEach(call, input -> show(call, input)) == SUCCESS;
        } else if (done) {
            done = count(call);
        }
        return done ? SUCCESS : INPUT_FAILED;
    }

    private boolean importFile(Invocation call, String name) throws UsageException {
        Ruling<ResultDatabase.Imported> imported;
        try {
            imported = memory.storage().importFile(Path.of(name), part -> {}, () -> false);
        } catch (InvalidPathException notAName) {
            throw new UsageException(tr("\"{0}\" cannot be the name of a file.", name));
        }
        if (!succeeds(call, name, imported)) {
            return false;
        }
        if (call.has("json")) {
            var fields = new LinkedHashMap<String, Object>();
            fields.put("input", name);
            fields.put("imported", imported.value().results());
            fields.put("skipped", imported.value().skipped());
            fields.put("warnings", imported.value().warnings());
            call.printJson(fields);
        } else {
            call.out().println(Printable.line(name + ": " + ResultStorage.inWords(imported.value())));
        }
        return true;
    }

    private boolean count(Invocation call) {
        Ruling<Long> count = memory.storage().count();
        if (count.isAccepted() && call.has("json")) {
            call.printJson(Map.of("results", count.value()));
        } else if (count.isAccepted()) {
            call.out().println(tr("Results remembered: {0}", count.value()));
        }
        return succeeds(call, "", count);
    }

    private Optional<String> show(Invocation call, PositionInputs.Input input) {
        Referee referee = input.referee();
        Position position = input.state().position();
        String analyst = catalog.strongestOpponent(
                        referee.rules().id(), position.board().size())
                .map(Catalog.Entry::id)
                .orElse(StoredResult.SOLVER);
        Recollection own = settled(referee, position, analyst);
        Recollection imported = settled(referee, position, StoredResult.IMPORTED);
        if (call.has("json")) {
            var fields = new LinkedHashMap<String, @Nullable Object>();
            fields.put("input", input.text());
            fields.putAll(fields(own));
            fields.put("imported", fields(imported));
            call.printJson(fields);
        } else {
            call.out()
                    .println(Printable.line(tr(
                            "{0}: {1} to move", input.text(), position.toMove().title())));
            print(call, tr("Remembered"), own);
            print(call, tr("Imported"), imported);
        }
        return Optional.empty();
    }

    /** Of moves that lead to one position, one is listed. */
    private Recollection settled(Referee referee, Position position, String source) {
        memory.backUp(referee, position, source);
        Recollection known = memory.recall(referee, position, source);
        return new Recollection(
                known.proof().or(known::own), Valuations.distinct(referee.rules(), position, known.moves()));
    }

    private static void print(Invocation call, String heading, Recollection known) {
        String verdict = known.own().map(Scores::verdict).orElse(known.moves().isEmpty() ? tr("nothing") : "");
        call.out().println(("  " + tr("{0}: {1}", heading, verdict)).stripTrailing());
        for (Thought move : known.moves()) {
            call.out().printf(Locale.ROOT, "    %-12s %s%n", Scores.verdict(move), Scores.moves(move.line()));
        }
    }

    private static Map<String, @Nullable Object> fields(Recollection known) {
        Map<String, @Nullable Object> fields =
                fields(known.own().orElse(Thought.about(List.of()).build()));
        fields.put("moves", known.moves().stream().map(ResultsCommand::fields).toList());
        return fields;
    }

    private static Map<String, @Nullable Object> fields(Thought thought) {
        var fields = new LinkedHashMap<String, @Nullable Object>();
        OptionalDouble rate = Valuations.winRate(thought);
        fields.put("verdict", Valuations.isWin(thought) ? "win" : Valuations.isLoss(thought) ? "loss" : "unknown");
        fields.put("winIn", Valuations.hasLength(thought) ? thought.winIn().getAsInt() : null);
        fields.put("winRate", rate.isPresent() ? Math.round(rate.getAsDouble() * 1000) / 1000.0 : null);
        fields.put("depth", thought.depth());
        fields.put("line", thought.line());
        return fields;
    }

    private static boolean succeeds(Invocation call, String input, Ruling<?> outcome) {
        if (outcome.isRefused()) {
            if (call.has("json")) {
                call.printJson(Map.of("input", input, "error", outcome.refusal()));
            }
            call.err().println(Printable.line(outcome.refusal()));
        }
        return outcome.isAccepted();
    }
}
