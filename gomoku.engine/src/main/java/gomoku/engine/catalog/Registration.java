package gomoku.engine.catalog;

import gomoku.api.rules.RuleSet;
import gomoku.api.text.Text;
import gomoku.support.guard.Guard;
import gomoku.support.guard.GuardedRuleSet;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** One installed service, with what it said about itself on arrival, in every language. A replacement is another object. */
public final class Registration<T> {
    private final T service;
    private final String id;
    private final Text name;

    private final Text summary;
    private final Text explanation;
    private final Guard guard;
    private final Optional<RuleSet> guardedRules;

    /** @param title makes the start of a sentence about its failure, such as "The rule set Renju", from its name */
    Registration(
            T service,
            UnaryOperator<Text> title,
            Consumer<Text> onSetAside,
            String id,
            Supplier<String> name,
            Supplier<String> summary,
            Supplier<String> explanation) {
        if (id.isBlank()) {
            throw new IllegalArgumentException("its id is empty");
        }
        this.service = service;
        this.id = id;
        this.name = Text.capture(() -> name.get().isBlank() ? id : name.get());

        this.summary = Text.capture(summary);
        this.explanation = Text.capture(explanation);
        guard = new Guard(title.apply(this.name), service, onSetAside);
        guardedRules =
                service instanceof RuleSet rules ? Optional.of(new GuardedRuleSet(rules, guard)) : Optional.empty();
    }

    public T service() {
        return service;
    }

    public String id() {
        return id;
    }

    public Text name() {
        return name;
    }

    /** Every call to the service goes through this. */
    public Guard guard() {
        return guard;
    }

    /** The service behind its guard, if it is a rule set. It is always the same object, which an AI may rely on. */
    public Optional<RuleSet> guardedRules() {
        return guardedRules;
    }

    Text summary() {
        return summary;
    }

    Text explanation() {
        return explanation;
    }

    /** Why it must not be used again. */
    public Optional<Text> quarantine() {
        return guard.whySetAside();
    }
}
