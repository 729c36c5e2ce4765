package gomoku.engine.catalog;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiProvider;
import gomoku.api.app.Catalog;
import gomoku.api.app.Languages;
import gomoku.api.game.GameSettings;
import gomoku.api.options.Option;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Lists what is installed, as plain values. */
@Component
public final class LiveCatalog implements Catalog {
    /** The order of a menu is the same in every language. */
    private static final Comparator<Registration<?>> BY_NAME =
            Comparator.comparing(item -> item.name().in(Language.ENGLISH));

    private final InstalledServices installed;
    private final Languages languages;

    private record Item(
            String id,
            Text title,
            Text brief,
            Text full,
            Optional<Text> obstacle,
            Optional<String> caveat,
            int strength,
            OptionalInt rating,
            String listedId)
            implements Entry {
        Item(Registration<?> of, Optional<Text> problem) {
            this(
                    of.id(),
                    of.name(),
                    of.summary(),
                    of.explanation(),
                    problem,
                    Optional.empty(),
                    0,
                    OptionalInt.empty(),
                    of.id());
        }

        @Override
        public String name() {
            return title.toString();
        }

        @Override
        public String summary() {
            return brief.toString();
        }

        @Override
        public String explanation() {
            return full.toString();
        }

        @Override
        public Optional<String> problem() {
            return obstacle.map(Text::toString);
        }
    }

    @Activate
    public LiveCatalog(@Reference InstalledServices installed, @Reference Languages languages) {
        this.installed = installed;
        this.languages = languages;
    }

    @Override
    public List<Entry> ruleSets() {
        Comparator<Registration<RuleSet>> defaultFirst =
                Comparator.comparing(rules -> !rules.id().equals(GameSettings.DEFAULT.ruleId()));
        return installed.ruleSets().all().stream()
                .sorted(defaultFirst.thenComparing(BY_NAME))
                .<Entry>map(rules -> new Item(rules, rules.quarantine()))
                .toList();
    }

    @Override
    public List<Entry> openings(String ruleId, int size) {
        Optional<Registration<RuleSet>> rules = installed.ruleSets().get(ruleId);
        return installed.openings().all().stream()
                .sorted(BY_NAME)
                .<Entry>map(opening ->
                        new Item(opening, rules.flatMap(found -> DefaultBoardService.objection(opening, found, size))))
                .toList();
    }

    @Override
    public List<Entry> opponents(String ruleId, int size) {
        return weakestFirst().map(ai -> entry(ai, ruleId, size)).toList();
    }

    @Override
    public Optional<Entry> opponent(String id, String ruleId, int size) {
        return installed.ais().get(id).map(ai -> entry(ai, ruleId, size));
    }

    @Override
    public List<Entry> analysts(String ruleId, int size) {
        return weakestFirst()
                .filter(ai -> ai.guard().orElse(false, ai.service()::analyses))
                .map(ai -> entry(ai, ruleId, size))
                .filter(entry -> entry.problem().isEmpty())
                .toList();
    }

    @Override
    public Optional<Entry> friendlyOpponent(String ruleId, int size) {
        Stream<Registration<AiProvider>> friendly =
                weakestFirst().filter(ai -> ai.guard().orElse(false, ai.service()::suitsNewcomers));
        return lastUsable(friendly, ruleId, size).or(() -> strongestOpponent(ruleId, size));
    }

    @Override
    public Optional<Entry> strongestOpponent(String ruleId, int size) {
        return lastUsable(weakestFirst(), ruleId, size);
    }

    @Override
    public Ruling<List<Option<?>>> optionsOf(String playerId) {
        return playerId.equals(GameSettings.HUMAN)
                ? Ruling.accepted(List.of())
                : installed
                        .ais()
                        .find(playerId)
                        .flatMap(ai ->
                                ai.guard().call(() -> List.copyOf(ai.service().declaredOptions())));
    }

    @Override
    public Ruling<String> admit(String playerId) {
        String typed = playerId.strip();
        String lower = typed.toLowerCase(Locale.ROOT);
        if (lower.equals(GameSettings.HUMAN)) {
            return Ruling.accepted(GameSettings.HUMAN);
        }
        Ruling<String> exact = installed.ais().find(typed).map(Registration::id);
        if (exact.isAccepted()) {
            return exact;
        }
        return installed
                .provide(typed)
                .orElseGet(() -> installed.ais().find(lower).isAccepted() ? Ruling.accepted(lower) : exact);
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        Subscription plugins = installed.subscribe(listener);
        Subscription names = languages.subscribe(listener);
        return () -> {
            plugins.close();
            names.close();
        };
    }

    private Stream<Registration<AiProvider>> weakestFirst() {
        // Each is asked once, since an answer that changes, as when it is set aside, would upset the sorting.
        return installed.ais().all().stream()
                .filter(ai -> listedId(ai).equals(ai.id()))
                .sorted(Comparator.comparing(Registration::id))
                .map(ai -> Map.entry(ai, ai.guard().orElse(0, ai.service()::strength)))
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    private Optional<Entry> lastUsable(Stream<Registration<AiProvider>> ais, String ruleId, int size) {
        // Another program is started only when the user chooses it.
        return ais.filter(ai -> !ai.guard().orElse(true, ai.service()::isExternal))
                .map(ai -> entry(ai, ruleId, size))
                .filter(entry -> entry.problem().isEmpty())
                .reduce((weaker, stronger) -> stronger);
    }

    private Entry entry(Registration<AiProvider> ai, String ruleId, int size) {
        Optional<Registration<RuleSet>> rules = installed.ruleSets().get(ruleId);
        Optional<Text> unsuited = rules.filter(found ->
                        !ai.guard().orElse(false, () -> ai.service().supports(found.service(), size)))
                .map(found -> Text.of("{0} does not play {1} on {2}x{2}.", ai.name(), found.name(), size));
        Optional<String> caveat = rules.flatMap(found ->
                ai.guard().orElse(Optional.<String>empty(), () -> ai.service().caveat(found.service())));
        int strength = ai.guard().orElse(0, ai.service()::strength);
        OptionalInt rating = ai.guard().orElse(OptionalInt.empty(), ai.service()::rating);
        String listedId = listedId(ai);
        return new Item(
                ai.id(),
                ai.name(),
                ai.summary(),
                ai.explanation(),
                ai.quarantine().or(() -> unsuited),
                caveat,
                strength,
                rating,
                listedId);
    }

    private String listedId(Registration<AiProvider> ai) {
        return ai.guard()
                .orElse(Optional.<String>empty(), ai.service()::aliasOf)
                .filter(original -> installed.ais().get(original).isPresent())
                .orElse(ai.id());
    }
}
