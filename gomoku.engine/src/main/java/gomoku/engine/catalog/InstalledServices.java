package gomoku.engine.catalog;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import gomoku.api.Ruling;
import gomoku.api.Subscription;
import gomoku.api.ai.AiProvider;
import gomoku.api.ai.AiScheme;
import gomoku.api.app.Notices;
import gomoku.api.fouls.FoulRules;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import gomoku.support.Listeners;
import gomoku.support.guard.Guard;
import gomoku.support.guard.GuardedListener;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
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
    private record Scheme(AiScheme service, Guard guard, String prefix, List<AiProvider> made) {}

    @Activate
    public InstalledServices(@Reference Notices notices) {
        this.notices = notices;
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addRuleSet(RuleSet rules) {
        register(ruleSets, rules, () -> {
            // Whoever has the rule set may ask these unguarded, so one that hangs in them must not get in.
            Guard.run(rules::revision);
            Guard.run(() -> FoulRules.of(rules));
            return new Registration<>(
                    rules,
                    titled(ruleSets.kind()),
                    this::setAside,
                    rules.id(),
                    rules::name,
                    rules::summary,
                    rules::explanation);
        });
    }

    public void removeRuleSet(RuleSet rules) {
        unregister(ruleSets, rules);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addOpening(OpeningProtocol opening) {
        register(
                openings,
                opening,
                () -> new Registration<>(
                        opening,
                        titled(Text.of("opening")),
                        this::setAside,
                        opening.id(),
                        opening::name,
                        opening::summary,
                        opening::explanation));
    }

    public void removeOpening(OpeningProtocol opening) {
        unregister(openings, opening);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addAi(AiProvider ai) {
        register(
                ais,
                ai,
                () -> new Registration<>(
                        ai, name -> name, this::setAside, ai.id(), ai::name, ai::summary, ai::summary));
    }

    public void removeAi(AiProvider ai) {
        unregister(ais, ai);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    public void addScheme(AiScheme scheme) {
        Ruling<String> prefix = askOnArrival(scheme, scheme::prefix);
        if (prefix.isAccepted()) {
            schemes.add(new Scheme(
                    scheme,
                    new Guard(title(scheme), scheme, notices::warn),
                    prefix.value(),
                    new CopyOnWriteArrayList<>()));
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

    public Registry<OpeningProtocol> openings() {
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
                .map(scheme -> scheme.guard()
                        .<Ruling<String>>call(() -> scheme.service().provide(id).map(ai -> adopt(scheme, ai)))
                        .flatMap(made -> made));
    }

    private String adopt(Scheme scheme, AiProvider ai) {
        if (ais.find(ai.id()).isRefused()) {
            scheme.made().add(ai);
            addAi(ai);
        }
        return ai.id();
    }

    public Subscription subscribe(Runnable listener) {
        return listeners.add(GuardedListener.apart(listener, notices::warn));
    }

    void announceChange() {
        listeners.tell(Runnable::run);
    }

    private <T> void register(Registry<T> registry, T service, Callable<Registration<T>> registration) {
        Ruling<Registration<T>> item = askOnArrival(service, registration);
        if (item.isAccepted()) {
            registry.add(item.value());
            announceChange();
        } else {
            notices.warn(item.refusalText());
        }
    }

    private <T> void unregister(Registry<T> registry, T service) {
        registry.remove(service).flatMap(Registration::quarantine).ifPresent(notices::withdraw);
        announceChange();
    }

    private void setAside(Text reason) {
        announceChange();
        notices.warn(reason);
    }

    /** Apart, because the thread on which a service arrives holds locks of the framework. */
    private static <T> Ruling<T> askOnArrival(Object service, Callable<T> question) {
        return new Guard(title(service), service, reason -> {}).callApart(Duration.ZERO, question);
    }

    private static UnaryOperator<Text> titled(Text kind) {
        return name -> Text.of("The {0} {1}", kind, name);
    }

    private static Text title(Object service) {
        return Text.of("The plug-in {0}", service.getClass().getName());
    }
}
