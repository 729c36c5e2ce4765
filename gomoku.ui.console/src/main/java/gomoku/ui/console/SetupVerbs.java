package gomoku.ui.console;

import static gomoku.api.text.Text.tr;

import gomoku.api.app.Catalog;
import gomoku.api.app.Plugins;
import gomoku.api.game.GameSettings;
import gomoku.api.game.SoundEffects;
import gomoku.api.options.Option;
import gomoku.api.rules.Seat;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.support.TextTable;
import gomoku.support.cli.PlayerChoice;
import gomoku.support.ui.Snapshots;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** The commands that choose players, rules and preferences. Their lists come from the plug-ins installed now. */
final class SetupVerbs {
    private static final int FULL_VOLUME = 100;
    private static final int ID_WIDTH = 13;

    private final TerminalServices services;
    private final Catalog catalog;
    private final Console console;
    private final CurrentGame current;

    SetupVerbs(TerminalServices services, Console console, CurrentGame current) {
        this.services = services;
        this.catalog = services.catalog();
        this.console = console;
        this.current = current;
    }

    List<Verb> verbs() {
        return List.of(
                new Verb(
                        "new",
                        Text.of("[RULE SIZE OPENING]"),
                        Text.of("Start again, with any of these changed: new renju rif"),
                        this::startAgain),
                new Verb(
                        "opponent",
                        Text.verbatim("[ID]"),
                        Text.of("List the players, or play on against another."),
                        this::opponent),
                new Verb(
                        "option",
                        Text.verbatim("[NAME=VALUE]"),
                        Text.of("Show or set the opponent's options."),
                        this::option),
                new Verb(
                        "rule",
                        Text.verbatim("[ID]"),
                        Text.of("List the rule sets and openings, or change the rules."),
                        this::rule),
                Verb.bare("explain", Text.of("Explain the rules in force."), this::explain),
                new Verb(
                        "take-backs",
                        Text.verbatim("N"),
                        Text.of("Set the limit: a number, none or unlimited."),
                        this::limitTakeBacks),
                new Verb("sound", Text.verbatim("[on|off|0-100]"), Text.of("Show or set the sound."), this::sound),
                new Verb(
                        "language",
                        Text.verbatim("[en|zh|system]"),
                        Text.of("Show or set the language."),
                        this::language),
                Verb.bare("plugins", Text.of("List the plug-ins, and why any has failed."), this::plugins));
    }

    private GameSettings settings() {
        return current.snapshot().settings();
    }

    private void startAgain(InputLine changes) {
        GameSettings.Builder next = current.nextSettings().toBuilder();
        for (String word :
                changes.isEmpty() ? List.<String>of() : List.of(changes.tidy().split(" ", -1))) {
            OptionalInt size = new InputLine(word).number();
            if (size.isPresent()) {
                next.size(size.getAsInt());
            } else if (find(catalog.ruleSets(), word).isPresent()) {
                next.rule(word);
            } else if (word.equals("none") || find(openings(), word).isPresent()) {
                next.opening(Optional.of(word).filter(id -> !id.equals("none")));
            } else {
                console.say(
                        tr("{0} is no rule set, size or opening. Type rule for a list.", new InputLine(word).quoted()));
                return;
            }
        }
        current.accept(services.games().start(next.build())).ifPresent(game -> current.attach(game, true));
    }

    private void option(InputLine assignment) {
        Seat seat = Snapshots.opponentsSeat(current.snapshot());
        String id = settings().player(seat);
        current.accept(catalog.optionsOf(id))
                .filter(declared -> assignment.isEmpty() || setOption(seat, assignment))
                .ifPresent(declared -> {
                    if (declared.isEmpty()) {
                        console.say(tr("The player {0} has no options.", id));
                    }
                    for (Option<?> option : declared) {
                        String meaning = option.explanation().isEmpty() ? option.title() : option.explanation();
                        row(
                                option.key() + "="
                                        + current.game()
                                                .snapshot()
                                                .settings()
                                                .aiOptions(seat)
                                                .get(option),
                                false,
                                meaning);
                    }
                });
    }

    private boolean setOption(Seat seat, InputLine assignment) {
        Map<String, String> values = new HashMap<>(settings().playerOptions(seat));
        return current.accept(PlayerChoice.of(settings().player(seat), List.of(assignment.text()), catalog))
                .map(player -> {
                    values.putAll(player.options());
                    return current.request(current.game().change(game -> game.playerOptions(seat, values)));
                })
                .orElse(false);
    }

    private void opponent(InputLine id) {
        Seat seat = Snapshots.opponentsSeat(current.snapshot());
        if (id.isEmpty()) {
            list(
                    opponents(),
                    player(settings().player(seat)).map(Catalog.Entry::listedId).orElse(""));
            row(GameSettings.HUMAN, settings().isHuman(seat), tr("Another person at this keyboard."));
            return;
        }
        current.accept(catalog.admit(id.text())
                        .flatMap(player -> current.game()
                                .change(game -> game.player(seat, player))
                                .join()))
                .ifPresent(changed -> {
                    Optional<Catalog.Entry> ai = player(changed.settings().player(seat));
                    console.say(tr(
                            "{0} is now played by {1}.",
                            changed.state().colourOf(seat).title(),
                            ai.map(Catalog.Entry::name).orElse(tr("a person"))));
                    ai.flatMap(Catalog.Entry::caveat).ifPresent(console::say);
                });
    }

    private void rule(InputLine id) {
        if (id.isEmpty()) {
            console.say(tr("Rule sets:"));
            list(catalog.ruleSets(), settings().ruleId());
            console.say(tr("Openings, for a new game:"));
            list(openings(), settings().openingId().orElse(""));
            return;
        }
        Optional<Catalog.Entry> rules = find(catalog.ruleSets(), id.tidy());
        if (rules.isEmpty()) {
            console.say(tr("There is no rule set {0}. Type rule for a list.", id.quoted()));
            return;
        }
        Optional<String> objection = current.game().objectionTo(id.tidy());
        if (objection.isPresent()) {
            console.say(tr("{0} Type new {1} to start again under those rules.", objection.get(), id.tidy()));
        } else if (current.request(current.game().change(game -> game.rule(id.tidy())))) {
            console.say(tr("The rules are now {0}.", rules.get().name()));
        }
    }

    private void explain() {
        find(catalog.ruleSets(), settings().ruleId()).ifPresent(this::explain);
        settings().openingId().flatMap(id -> find(openings(), id)).ifPresent(this::explain);
    }

    private void explain(Catalog.Entry entry) {
        console.say("");
        console.announce(entry.name());
        entry.explanation().lines().forEach(console::say);
    }

    private void language(InputLine tag) {
        Optional<Language> named = Language.parse(tag.tidy());
        if (named.isPresent() || tag.tidy().equals("system")) {
            services.languages().choose(named);
            // The game rewords its prompt on its own thread. Once it has answered a later request, it has done so.
            current.game().change(same -> same).join();
        } else if (!tag.isEmpty()) {
            console.say(tr("language takes en, zh or system, not {0}.", tag.quoted()));
            return;
        }
        console.say(tr("The language is {0}.", Language.current().title()));
    }

    private void limitTakeBacks(InputLine text) {
        current.accept(PlayArguments.takeBackLimit(text))
                .filter(limit -> current.request(current.game().change(game -> game.takeBackLimit(limit))))
                .ifPresent(limit -> console.say(
                        limit.isPresent()
                                ? tr("Take-backs against the computer: {0} a game.", limit.getAsInt())
                                : tr("Take-backs against the computer: unlimited.")));
    }

    private void sound(InputLine setting) {
        if (services.sound().isEmpty()) {
            console.say(tr("There is no sound, because the bundle gomoku.sound is not installed."));
            return;
        }
        SoundEffects sound = services.sound().get();
        if (setting.tidy().matches("on|off")) {
            sound.setMuted(setting.tidy().equals("off"));
        } else if (setting.number().orElse(Integer.MAX_VALUE) <= FULL_VOLUME) {
            sound.setVolume(setting.number().getAsInt());
            sound.setMuted(false);
        } else if (!setting.isEmpty()) {
            console.say(tr("sound takes on, off or a volume from 0 to 100, not {0}.", setting.quoted()));
            return;
        }
        console.say(sound.isMuted() ? tr("Sound is off.") : tr("Sound is on, at volume {0}.", sound.volume()));
    }

    private void plugins() {
        for (Plugins.Jar jar : services.plugins().jars()) {
            if (jar.canBeDisabled() || jar.error().isPresent()) {
                String provides = jar.provides().isEmpty() ? "" : ": " + String.join(", ", jar.provides());
                console.say("  " + jar.file().getFileName()
                        + jar.version().map(version -> " " + version).orElse("") + ", " + jar.state() + provides);
                jar.error().ifPresent(error -> console.say("      " + error));
            }
        }
        console.say(
                tr("A jar put into {0} is loaded at once.", services.plugins().folder()));
    }

    private List<Catalog.Entry> opponents() {
        return catalog.opponents(settings().ruleId(), settings().size());
    }

    private Optional<Catalog.Entry> player(String id) {
        return catalog.opponent(id, settings().ruleId(), settings().size());
    }

    private List<Catalog.Entry> openings() {
        return catalog.openings(settings().ruleId(), settings().size());
    }

    private static Optional<Catalog.Entry> find(List<Catalog.Entry> entries, String id) {
        return entries.stream().filter(entry -> entry.id().equals(id)).findAny();
    }

    private void list(List<Catalog.Entry> entries, String inUse) {
        entries.forEach(entry ->
                row(entry.id(), entry.id().equals(inUse), entry.problem().orElse(describe(entry))));
    }

    private static String describe(Catalog.Entry entry) {
        if (entry.summary().isEmpty()) {
            return entry.name();
        }
        String title = Phrases.title(entry.id(), List.of(entry));
        return title.equals(entry.id()) ? entry.summary() : tr("{0}: {1}", title, entry.summary());
    }

    private void row(String id, boolean inUse, String text) {
        console.say((inUse ? "* " : "  ") + TextTable.padded(id, ID_WIDTH) + " " + text);
    }
}
