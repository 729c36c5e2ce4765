package gomoku.engine.catalog;

import gomoku.api.text.Text;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One installed service, with what it said about itself on arrival, in every language. A replacement is another object. */
public final class Registration<T> {
    private final T service;
    private final String id;
    private final Text name;
    private final Text title;
    private final Text summary;
    private final Text explanation;
    private volatile @Nullable Text quarantine;

    Registration(
            T service,
            Text kind,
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
        title = Text.of("The {0} {1}", kind, this.name);
        this.summary = Text.capture(summary);
        this.explanation = Text.capture(explanation);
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

    /** Such as "The rule set Renju", to begin a sentence about its failure. */
    Text title() {
        return title;
    }

    Text summary() {
        return summary;
    }

    Text explanation() {
        return explanation;
    }

    /** Why it must not be used again. */
    public Optional<Text> quarantine() {
        return Optional.ofNullable(quarantine);
    }

    void setQuarantine(Text reason) {
        quarantine = reason;
    }
}
