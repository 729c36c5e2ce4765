package gomoku.coach.progress;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.cli.Command;
import gomoku.api.cli.CommandOption;
import gomoku.api.cli.Invocation;
import gomoku.api.cli.UsageException;
import gomoku.api.coach.Progress;
import gomoku.api.coach.ProgressLog;
import gomoku.api.coach.Rating;
import gomoku.api.game.GameSettings;
import gomoku.support.play.ProgressWords;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** {@code gomoku progress}: the rating, the level to play next, and the results against each opponent. */
@Component
public final class ProgressCommand implements Command {
    private final ProgressLog log;

    @Activate
    public ProgressCommand(@Reference ProgressLog log) {
        this.log = log;
    }

    @Override
    public String name() {
        return "progress";
    }

    @Override
    public String summary() {
        return tr("Show your rating and your results against the computer.");
    }

    @Override
    public List<CommandOption> options() {
        return List.of(
                CommandOption.flag("reset", tr("Count only the games that begin from now on. None is deleted.")));
    }

    @Override
    public boolean isTranslated() {
        return true;
    }

    @Override
    public int run(Invocation call) throws UsageException {
        if (!call.arguments().isEmpty()) {
            throw new UsageException(tr("progress takes no arguments."));
        }
        GameSettings next = call.settings();
        if (call.has("reset")) {
            log.reset();
        }
        Progress progress = log.read();
        if (call.has("json")) {
            call.printJson(fields(progress, next));
        } else {
            ProgressWords.report(progress, next).forEach(call.out()::println);
        }
        return SUCCESS;
    }

    private static Map<String, @Nullable Object> fields(Progress progress, GameSettings next) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        fields.put("rating", progress.rating().map(Rating::value).orElse(null));
        fields.put("margin", progress.rating().map(Rating::margin).orElse(null));
        fields.put(
                "suggested",
                progress.evenMatch(next.ruleId(), next.size())
                        .map(Catalog.Entry::id)
                        .orElse(null));
        fields.put(
                "opponents",
                progress.tallies().stream().map(ProgressCommand::fields).toList());
        return fields;
    }

    private static Map<String, Object> fields(Progress.Tally tally) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("id", tally.opponentId());
        for (Progress.Result result : Progress.Result.values()) {
            fields.put(result.name().toLowerCase(Locale.ROOT), tally.count(result));
        }
        fields.put("helped", tally.helped());
        return fields;
    }
}
