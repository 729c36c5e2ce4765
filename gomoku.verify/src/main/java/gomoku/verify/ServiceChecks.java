package gomoku.verify;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiProvider;
import gomoku.api.cli.Command;
import gomoku.api.game.GameSettings;
import gomoku.api.rules.OpeningProtocol;
import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import gomoku.support.guard.Guard;
import gomoku.support.guard.GuardedRuleSet;
import gomoku.verify.Finding.Check;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.InvalidSyntaxException;
import org.osgi.framework.ServiceReference;

/** Finds the services of a running bundle, and gives each the checks for its kind. */
final class ServiceChecks {
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final Pattern TYPEABLE = Pattern.compile("[^-\\s\\p{Lu}][^\\s\\p{Lu}]*");
    private static final Set<String> RESERVED = Set.of(GameSettings.HUMAN, GameSettings.REMOTE, "none", "help");

    private final BundleContext context;
    private final Bundle bundle;
    private final GameServices services;
    private final VerifyReport report;

    ServiceChecks(BundleContext context, Bundle bundle, GameServices services, VerifyReport report) {
        this.context = context;
        this.bundle = bundle;
        this.services = services;
        this.report = report;
    }

    void run(VerifyOptions options) throws InterruptedException {
        // An AI is not to blame for what it does under rules that are faulty themselves.
        List<String> soundRules = new ArrayList<>(services.ruleSets());
        soundRules.removeIf(rule -> !options.coversRule(rule));
        for (RuleSet rules : published(RuleSet.class, RuleSet::id)) {
            if (!passes(
                    rules.id(),
                    Check.RULES,
                    guard -> new RuleChecks(new GuardedRuleSet(rules, guard), options).run())) {
                soundRules.remove(rules.id());
            }
        }
        for (OpeningProtocol opening : published(OpeningProtocol.class, OpeningProtocol::id)) {
            passes(
                    opening.id(),
                    Check.OPENING,
                    guard -> OpeningChecks.run(opening.id(), guard, soundRules, services, options));
        }
        published(Command.class, Command::name);
        for (AiProvider ai : published(AiProvider.class, AiProvider::id)) {
            new AiChecks(ai.id(), services, options).run(soundRules, report::add);
        }
    }

    /** The bundle's services of one kind. Those whose id cannot be used are reported and left out. */
    private <T> List<T> published(Class<T> type, Function<T, String> idOf) {
        List<T> own = new ArrayList<>();
        Map<String, String> owners = new HashMap<>();
        for (ServiceReference<T> reference : references(type)) {
            T service = context.getService(reference);
            if (service != null) {
                if (bundle.equals(reference.getBundle())) {
                    own.add(service);
                } else {
                    owners.put(idOf.apply(service), reference.getBundle().getSymbolicName());
                }
                context.ungetService(reference);
            }
        }
        own.sort(Comparator.comparing(idOf));
        List<T> usable = new ArrayList<>();
        for (T service : own) {
            String id = idOf.apply(service);
            idFault(id, owners.putIfAbsent(id, bundle.getSymbolicName()))
                    .ifPresentOrElse(fault -> report.add(Check.ID.failed(id, fault)), () -> usable.add(service));
        }
        return usable;
    }

    private static Optional<Fault> idFault(String id, @Nullable String owner) {
        if (owner != null || RESERVED.contains(id)) {
            return Optional.of(new Fault(
                    tr("It is already taken by {0}.", Objects.requireNonNullElse(owner, "Gomoku")),
                    tr("Choose another id.")));
        }
        return TYPEABLE.matcher(id).matches()
                ? Optional.empty()
                : Optional.of(new Fault(
                        tr("It cannot be typed on the command line."),
                        tr("Use lower case, with no spaces and no dash at the start.")));
    }

    private <T> Collection<ServiceReference<T>> references(Class<T> type) {
        try {
            return context.getServiceReferences(type, null);
        } catch (InvalidSyntaxException noFilterWasGiven) {
            throw new IllegalStateException(noFilterWasGiven);
        }
    }

    /** These checks call the plug-in directly, so they get a guard, and a thread that can be given up on. */
    private boolean passes(String id, Check check, Function<Guard, Finding> work) {
        Guard guard = new Guard(Text.verbatim(id), Guard.usualTimeout());
        Ruling<Finding> done = guard.callApart(TIMEOUT, () -> {
            try {
                return work.apply(guard);
            } catch (RuntimeException | LinkageError | StackOverflowError e) {
                e.printStackTrace(System.err);
                return check.failed(id, new Fault(tr("It threw {0}.", e), tr("See the stack trace in the log.")));
            }
        });
        Finding finding = done.isAccepted() ? done.value() : check.failed(id, Fault.setAside(done.refusal()));
        report.add(finding);
        return !finding.isFailure();
    }
}
