package gomoku.ui.swt.workbench;

import gomoku.api.Ruling;
import gomoku.api.text.Text;
import gomoku.api.ui.Contribution;
import gomoku.api.ui.MenuEntry;
import gomoku.support.guard.CallStack;
import gomoku.support.guard.Guard;
import gomoku.support.guard.Origin;
import gomoku.support.ui.MessageStack;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Puts the window's questions to its contributions, through their guards. One that fails is named and left out. */
record ContributionCalls(Contributions contributions, MessageStack messages) {
    /** A command does work that the user has asked for, and may take longer than an answer. */
    private static final Duration COMMAND_EXTRA = Duration.ofSeconds(25);

    private static final Set<String> WAITS_FOR_THE_USER = Set.of("open", "readAndDispatch", "sleep");

    ContributionCalls {
        CallStack.current()
                .excuse(frame -> frame.getClassName().startsWith("org.eclipse.swt.")
                        && WAITS_FOR_THE_USER.contains(frame.getMethodName()));
    }

    <S, T> Optional<T> ask(S service, Function<S, T> question) {
        Ruling<T> answer = call(service, Duration.ZERO, () -> question.apply(service));
        if (answer.isAccepted()) {
            return Optional.of(answer.value());
        }
        // The window cannot do without its own.
        if (Objects.equals(service.getClass().getClassLoader(), getClass().getClassLoader())) {
            messages.warn(answer.refusal());
        } else {
            contributions.guardOf(service).ifPresent(guard -> guard.setAside(answer.refusalText()));
        }
        return Optional.empty();
    }

    <S> boolean holds(S service, Predicate<S> condition) {
        return ask(service, condition::test).orElse(false);
    }

    /** Tells whether the step got through. */
    <S> boolean run(S service, Consumer<S> step) {
        return holds(service, each -> {
            step.accept(each);
            return true;
        });
    }

    /** A provider's entries, whose commands go through its guard as well. */
    <S> Optional<List<MenuEntry>> entries(S provider, Function<S, List<MenuEntry>> question) {
        return ask(provider, each -> guarded(each, question.apply(each)));
    }

    /** Runs a service's listener or command. If it only throws, it is named, but costs the user nothing that is open. */
    void attempt(Object service, String what, Runnable task) {
        attempt(service, what, Duration.ZERO, task);
    }

    /** Those that belong in the perspective, by their order. */
    <S extends Contribution> List<S> shownIn(String perspective, List<S> services) {
        return sorted(services, Contribution::order).stream()
                .filter(service -> holds(service, each -> each.isShownIn(perspective)))
                .toList();
    }

    /** The services by their order, the lowest first. */
    <S> List<S> sorted(List<S> services, ToIntFunction<S> order) {
        return services.stream()
                .flatMap(service -> ask(service, order::applyAsInt).map(rank -> Map.entry(service, rank)).stream())
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }

    private void attempt(Object service, String what, Duration extraTime, Runnable task) {
        Runnable named = () -> {
            Ruling<Boolean> done = Guard.attempt(Text.verbatim(what), () -> {
                task.run();
                return true;
            });
            if (done.isRefused()
                    && !contributions.guardOf(service).map(Guard::isSetAside).orElse(false)) {
                messages.warn(done.refusal());
            }
        };
        // The view of a provider that has been set aside must still be cleaned up.
        if (contributions.guardOf(service).filter(guard -> !guard.isSetAside()).isEmpty()) {
            named.run();
        } else {
            call(service, extraTime, Executors.callable(named, true));
        }
    }

    /** The program's own parts are not timed. */
    private <T> Ruling<T> call(Object service, Duration extraTime, Callable<T> work) {
        String name = service.getClass().getName();
        return contributions
                .guardOf(service)
                .filter(guard -> !Origin.isOwn(service, "gomoku.ui."))
                .map(guard -> guard.<T>callInPlace(extraTime, work))
                .orElseGet(() -> Guard.attempt(Text.verbatim(name), work));
    }

    private List<MenuEntry> guarded(Object provider, List<MenuEntry> entries) {
        return entries.stream().map(entry -> guarded(provider, entry)).toList();
    }

    private MenuEntry guarded(Object provider, MenuEntry entry) {
        Runnable action = () -> attempt(provider, entry.label(), COMMAND_EXTRA, entry.action());
        MenuEntry copy = switch (entry.kind()) {
            case COMMAND -> MenuEntry.command(entry.label(), action);
            case TOGGLE -> MenuEntry.toggle(entry.label(), entry.isSelected(), action);
            case CHOICE -> MenuEntry.choice(entry.label(), entry.isSelected(), action);
            case SUBMENU -> MenuEntry.submenu(entry.label(), guarded(provider, entry.children()));
        };
        return entry.mnemonic()
                .map(copy::withMnemonic)
                .orElse(copy)
                .withShortcut(entry.shortcut())
                .enabledIf(entry.isEnabled());
    }
}
