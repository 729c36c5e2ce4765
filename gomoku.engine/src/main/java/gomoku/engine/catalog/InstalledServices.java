package gomoku.engine.catalog;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiScheme;
import gomoku.api.app.Notices;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import gomoku.support.Listeners;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** The one place where plug-ins arrive and leave. It holds no lock while it calls them or its listeners. */
@Component(service = InstalledServices.class, immediate = true)
public final class InstalledServices {
    private final Notices notices;
    private final Registry<RuleSet> ruleSets = new Registry<>(Text.of("rule set"));
    private final Registry<OpeningProtocol> openings = new Registry<>(Text.of("opening protocol"));
    private final Registry<AiProvider> ais = new Registry<>(Text.of("player"));
    private final List<Scheme> schemes = new CopyOnWriteArrayList<>();
    private final Listeners<Runnable> listeners = new Listeners<>();

    /** A scheme, and the players it has made, which leave with it. */
    private record Scheme(AiScheme service, String prefix, List<AiProvider> made) {}

    @Activate
    public InstalledServices(@Reference Notices notices) {
        this.notices = notices;
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addRuleSet(RuleSet rules) {
        register(
                ruleSets,
                rules,
                () -> new Registration<>(
                        rules, ruleSets.kind(), rules.id(), rules::name, rules::summary, rules::explanation));
    }

    public void removeRuleSet(RuleSet rules) {
        ruleSets.remove(rules);
        announceChange();
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addOpening(OpeningProtocol opening) {
        register(
                openings,
                opening,
                () -> new Registration<>(
                        opening,
                        Text.of("opening"),
                        opening.id(),
                        opening::name,
                        opening::summary,
                        opening::explanation));
    }

    public void removeOpening(OpeningProtocol opening) {
        openings.remove(opening);
        announceChange();
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addAi(AiProvider ai) {
        register(ais, ai, () -> new Registration<>(ai, ais.kind(), ai.id(), ai::name, ai::summary, ai::summary));
    }

    public void removeAi(AiProvider ai) {
        ais.remove(ai);
        announceChange();
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addScheme(AiScheme scheme) {
        Ruling<String> prefix = Guard.call(title(scheme), scheme::prefix);
        if (prefix.isAccepted()) {
            schemes.add(new Scheme(scheme, prefix.value(), new CopyOnWriteArrayList<>()));
        } else {
            notices.warn(prefix.refusalText());
        }
    }

    @SuppressWarnings("ReferenceEquality") // A plug-in's equals is not to be trusted, or even called.
    public void removeScheme(AiScheme service) {
        schemes.stream()
                .filter(scheme -> scheme.service() == service)
                .forEach(scheme -> scheme.made().forEach(ais::remove));
        schemes.removeIf(scheme -> scheme.service() == service);
        announceChange();
    }

    public Registry<RuleSet> ruleSets() {
        return ruleSets;
    }

    Registry<OpeningProtocol> openings() {
        return openings;
    }

    public Registry<AiProvider> ais() {
        return ais;
    }

    /** Has a scheme make the player, and returns its id. Empty if the id belongs to no scheme. */
    Optional<Ruling<String>> provide(String id) {
        return schemes.stream()
                .filter(scheme -> id.startsWith(scheme.prefix()))
                .findFirst()
                .map(scheme -> Guard.<Ruling<String>>call(
                                title(scheme.service()),
                                () -> scheme.service().provide(id).map(ai -> adopt(scheme, ai)))
                        .flatMap(made -> made));
    }

    private String adopt(Scheme scheme, AiProvider ai) {
        if (ais.find(ai.id()).isRefused()) {
            scheme.made().add(ai);
            addAi(ai);
        }
        return ai.id();
    }

    /** Bars an AI until its service is replaced. */
    public void quarantine(Registration<AiProvider> ai, Text reason) {
        ai.setQuarantine(reason);
        announceChange();
    }

    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }

    void announceChange() {
        listeners.tell(Runnable::run);
    }

    private <T> void register(Registry<T> registry, T service, Callable<Registration<T>> registration) {
        Ruling<Registration<T>> item = Guard.call(title(service), registration);
        if (item.isAccepted()) {
            registry.add(item.value());
            announceChange();
        } else {
            notices.warn(item.refusalText());
        }
    }

    private static Text title(Object service) {
        return Text.of("The plug-in {0}", service.getClass().getName());
    }
}
