package gomoku.ui.swt.workbench;

import gomoku.support.ui.MessageStack;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

    /** The services by their order, the lowest first. */
    <S> List<S> sorted(List<S> services, ToIntFunction<S> order) {
        return services.stream()
                .flatMap(service -> ask(service, order::applyAsInt).map(rank -> Map.entry(service, rank)).stream())
                .sorted(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .toList();
    }
}
