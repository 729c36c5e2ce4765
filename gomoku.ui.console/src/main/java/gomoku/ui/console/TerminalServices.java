package gomoku.ui.console;

import gomoku.api.ai.AiRunner;
import gomoku.api.app.Catalog;
import gomoku.api.app.Languages;
import gomoku.api.app.Notices;
import gomoku.api.app.Plugins;
import gomoku.api.coach.Coach;
import gomoku.api.coach.ProgressLog;
import gomoku.api.format.Records;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Games;
import gomoku.api.game.SoundEffects;
import gomoku.api.rules.BoardService;
import gomoku.support.play.SeatBooks;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicyOption;

/** What terminal play uses of the rest of the program. It does without the last five when their bundles are absent. */
@Component(service = TerminalServices.class)
public record TerminalServices(
        Games games,
        Catalog catalog,
        BoardService boards,
        AiRunner aiRunner,
        Autosaves autosaves,
        Notices notices,
        Plugins plugins,
        Languages languages,
        Optional<Records> records,
        Optional<SoundEffects> sound,
        Optional<Coach> coach,
        Optional<ProgressLog> progress,
        Optional<SeatBooks> books) {

    @Activate
    public TerminalServices(
            @Reference Games games,
            @Reference Catalog catalog,
            @Reference BoardService boards,
            @Reference AiRunner aiRunner,
            @Reference Autosaves autosaves,
            @Reference Notices notices,
            @Reference Plugins plugins,
            @Reference Languages languages,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) Optional<Records> records,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) Optional<SoundEffects> sound,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) Optional<Coach> coach,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) Optional<ProgressLog> progress,
            @Reference(policyOption = ReferencePolicyOption.GREEDY) Optional<SeatBooks> books) {
        this.games = games;
        this.catalog = catalog;
        this.boards = boards;
        this.aiRunner = aiRunner;
        this.autosaves = autosaves;
        this.notices = notices;
        this.plugins = plugins;
        this.languages = languages;
        this.records = records;
        this.sound = sound;
        this.coach = coach;
        this.progress = progress;
        this.books = books;
    }
}
