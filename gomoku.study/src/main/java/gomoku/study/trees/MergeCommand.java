package gomoku.study.trees;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.format.MoveList;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.Records;
import gomoku.api.format.SetUpText;
import gomoku.api.game.GameSettings;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.support.Links;
import gomoku.support.Printable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku merge IN... --out OUT}. */
@Component(service = Command.class)
public final class MergeCommand implements Command {
    private final BoardService boards;
    private final Records records;

    @Activate
    public MergeCommand(@Reference BoardService boards, @Reference Records records) {
        this.boards = boards;
        this.records = records;
    }

    @Override
    public String name() {
        return "merge";
    }

    @Override
    public String summary() {
        return tr("Join games and libraries into one tree of variations.");
    }

    @Override
    public String arguments() {
        return "IN...";
    }

    @Override
    public String details() {
        return tr("Each IN is a file, a folder or a move list. All are turned to the orientation of the first, and take"
                + " its rule. No comment or label is lost. If an IN cannot be merged at all, nothing is written.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(new CommandOption("out", "OUT", tr("The file to write, such as all.sgf or all.lib.")));
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException {
        if (call.arguments().isEmpty() || !call.has("out")) {
            throw new UsageException(tr("merge takes the files to join, and --out with the file to write."));
        }
        Path out = path(call.value("out").orElseThrow());
        GameSettings settings = call.settings();
        // A name that cannot be written is refused before the work, not after it.
        UsageException.unlessAccepted(records.leftOut(
                List.of(GameRecord.builder(GameSettings.DEFAULT.size(), settings.ruleId())
                        .build()),
                out));
        Path folder = out.toAbsolutePath().getParent();
        if (folder == null || !Files.isDirectory(folder)) {
            throw new UsageException(tr("--out: there is no folder {0}.", folder));
        }
        ReadOptions options =
                call.has("rule") ? ReadOptions.DEFAULTS.withRule(settings.ruleId()) : ReadOptions.DEFAULTS;
        FileMerge merge = new FileMerge(
                Optional.empty(), boards, records, call.has("size") ? options.withSize(settings.size()) : options);
        boolean whole = true;
        for (String input : call.arguments()) {
            whole &= isTyped(input) ? merge.addText(input, input) : merge.add(path(input));
        }
        merge.warnings().forEach(call.err()::println);
        merge.skipped().forEach(call.err()::println);
        if (!whole) {
            call.err().println(tr("Nothing was written."));
            return fail(call, String.join(" ", merge.skipped()));
        }
        GameRecord merged = merge.result().orElseThrow();
        Ruling<List<String>> leftOut = records.write(List.of(merged), out);
        if (leftOut.isRefused()) {
            call.err().println(leftOut.refusal());
            return fail(call, leftOut.refusal());
        }
        leftOut.value().forEach(loss -> call.err().println(Printable.words(out + ": " + loss)));
        report(call, out, Nodes.count(merged.root()) - 1, merge.added());
        return merge.skipped().isEmpty() ? SUCCESS : INPUT_FAILED;
    }

    private static void report(Invocation call, Path out, long nodes, long added) {
        if (call.has("json")) {
            call.printJson(new TreeMap<>(Map.of("nodes", nodes, "added", added)));
        } else {
            String name = Printable.words(out.toString());
            call.out().println(trn(nodes, "{1}: {0} node, {2} added.", "{1}: {0} nodes, {2} added.", name, added));
        }
    }

    private static int fail(Invocation call, String cause) {
        if (call.has("json")) {
            call.printJson(Map.of("error", cause));
        }
        return INPUT_FAILED;
    }

    private static boolean isTyped(String input) {
        return !new File(input).exists()
                && (MoveList.parse(input).isAccepted()
                        || Links.isLink(input)
                        || SetUpText.parse(input).filter(Ruling::isAccepted).isPresent());
    }

    private static Path path(String name) throws UsageException {
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new UsageException(
                    tr("{0} cannot be the name of a file: {1}.", Printable.words(name), e.getReason()));
        }
    }
}
