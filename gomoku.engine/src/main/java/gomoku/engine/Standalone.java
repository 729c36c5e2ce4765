package gomoku.engine;

import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiScheme;
import gomoku.api.app.Catalog;
import gomoku.api.app.Languages;
import gomoku.api.app.Notices;
import gomoku.api.app.Settings;
import gomoku.api.cli.PositionInputs;
import gomoku.api.game.Autosaves;
import gomoku.api.game.Games;
import gomoku.api.options.OptionPages;
import gomoku.api.options.OptionProvider;
import gomoku.api.options.Options;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Language;
import gomoku.engine.ai.DefaultAiRunner;
import gomoku.engine.app.LanguageChoice;
import gomoku.engine.app.NoticeService;
import gomoku.engine.app.PositionReader;
import gomoku.engine.catalog.InstalledServices;
import gomoku.engine.catalog.LiveCatalog;
import gomoku.engine.catalog.SharedBoardService;
import gomoku.engine.game.GameService;
import gomoku.engine.options.DeclaredOptions;
import gomoku.engine.options.OptionValues;
import gomoku.engine.store.Home;
import gomoku.engine.store.Journals;
import gomoku.engine.store.StoredSettings;
import gomoku.engine.time.SharedUndoTimer;
import gomoku.engine.time.SystemTicker;
import gomoku.engine.time.Ticker;
import gomoku.support.play.SeatBooks;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;

/** The engine's services without a framework. Plug-ins are added and removed by hand. */
public final class Standalone implements AutoCloseable {
    private final SystemTicker systemTicker = new SystemTicker();
    private final Notices notices = new NoticeService();
    private final InstalledServices installed = new InstalledServices(notices);
    private final SharedBoardService boards = new SharedBoardService(installed, notices);
    private final SharedUndoTimer undoTimer = new SharedUndoTimer(notices);
    private final Catalog catalog;
    private final DefaultAiRunner runner;
    private final StoredSettings settings;
    private final Options options;
    private final DeclaredOptions optionPages = new DeclaredOptions(notices);
    private final Languages languages;
    private final GameService games;

    public Standalone(Path home) {
        this(home, Optional.empty());
    }

    Standalone(Path folder, Optional<Ticker> otherTime) {
        Ticker ticker = otherTime.orElse(systemTicker);
        Home home = Home.at(folder, notices);
        runner = new DefaultAiRunner(installed, ticker, notices);
        settings = new StoredSettings(home);
        options = new OptionValues(settings);
        languages = new LanguageChoice(options, Language.ENGLISH);
        catalog = new LiveCatalog(installed, languages);
        games = new GameService(
                boards, catalog, runner, undoTimer, ticker, new Journals(home, installed, boards), notices);
    }

    /** Installs rule sets, opening protocols, AI providers, AI schemes and option providers. */
    public Standalone add(Object... plugins) {
        for (Object plugin : plugins) {
            dispatch(
                    plugin,
                    installed::addRuleSet,
                    installed::addOpening,
                    installed::addAi,
                    installed::addScheme,
                    optionPages::addProvider);
        }
        return this;
    }

    /** Lets seats play from libraries. */
    public void useBooks(SeatBooks books) {
        runner.useBooks(books);
    }

    public void remove(Object plugin) {
        dispatch(
                plugin,
                installed::removeRuleSet,
                installed::removeOpening,
                installed::removeAi,
                installed::removeScheme,
                optionPages::removeProvider);
    }

    public Games games() {
        return games;
    }

    public Autosaves autosaves() {
        return games;
    }

    public SharedBoardService boards() {
        return boards;
    }

    public SharedUndoTimer undoTimer() {
        return undoTimer;
    }

    public Catalog catalog() {
        return catalog;
    }

    public DefaultAiRunner aiRunner() {
        return runner;
    }

    public Settings settings() {
        return settings;
    }

    public Options options() {
        return options;
    }

    public OptionPages optionPages() {
        return optionPages;
    }

    /** English stands for the system's language, so that a test reads the same on every machine. */
    public Languages languages() {
        return languages;
    }

    public Notices notices() {
        return notices;
    }

    /** Reads typed positions only, since files need the records bundle. */
    public PositionInputs positionInputs() {
        return new PositionReader(boards, installed);
    }

    @Override
    public void close() {
        games.close();
        runner.close();
        settings.close();
        systemTicker.close();
    }

    private static void dispatch(
            Object plugin,
            Consumer<RuleSet> ruleSets,
            Consumer<OpeningProtocol> openings,
            Consumer<AiProvider> ais,
            Consumer<AiScheme> schemes,
            Consumer<OptionProvider> options) {
        if (plugin instanceof RuleSet rules) {
            ruleSets.accept(rules);
        } else if (plugin instanceof OpeningProtocol opening) {
            openings.accept(opening);
        } else if (plugin instanceof AiProvider ai) {
            ais.accept(ai);
        } else if (plugin instanceof AiScheme scheme) {
            schemes.accept(scheme);
        } else if (plugin instanceof OptionProvider provider) {
            options.accept(provider);
        } else {
            throw new IllegalArgumentException(plugin.getClass().getName() + " is not a plug-in that the engine uses");
        }
    }
}
