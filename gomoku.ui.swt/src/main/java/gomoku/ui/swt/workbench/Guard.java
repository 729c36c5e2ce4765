package gomoku.ui.swt.workbench;

import gomoku.api.ui.Contribution;
import gomoku.support.ui.MessageStack;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Calls the code of a contribution. One that fails is named to the user and set aside, so that it fails only once. */
record Guard(Contributions contributions, MessageStack messages) {
    <S, T> Optional<T> ask(S service, Function<S, T> question) {
        Optional<T> answer = messages.attempt(service.getClass().getName(), () -> question.apply(service));
        // The window cannot do without its own.
        if (answer.isEmpty() && !Objects.equals(service.getClass().getClassLoader(), Guard.class.getClassLoader())) {
            contributions.setAside(service);
        }
        return answer;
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

    /** Runs a listener or a command. Its failure is named, but costs the user nothing that is open. */
    void attempt(String who, Runnable task) {
        messages.attempt(who, () -> {
            task.run();
            return true;
        });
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
}
