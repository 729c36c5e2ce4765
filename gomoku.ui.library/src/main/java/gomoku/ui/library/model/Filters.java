package gomoku.ui.library.model;

import gomoku.api.library.GameFilter;
import gomoku.api.library.GameFilter.Field;
import gomoku.api.library.StoneShape;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** The conditions that the table of games and the Explorer share. */
public final class Filters {
    private final Map<Field, String> texts = new EnumMap<>(Field.class);
    private final Runnable onChange;
    private Optional<StoneShape> shape = Optional.empty();

    public Filters(Runnable onChange) {
        this.onChange = onChange;
    }

    public String text(Field field) {
        return texts.getOrDefault(field, "");
    }

    public void set(Field field, String text) {
        texts.put(field, text);
        onChange.run();
    }

    public Optional<StoneShape> shape() {
        return shape;
    }

    public void setShape(Optional<StoneShape> wanted) {
        shape = wanted;
        onChange.run();
    }

    public void clear() {
        texts.clear();
        setShape(Optional.empty());
    }

    public boolean isEmpty() {
        return value().equals(GameFilter.ALL);
    }

    public GameFilter value() {
        GameFilter filter = shape.map(GameFilter.ALL::showing).orElse(GameFilter.ALL);
        for (Map.Entry<Field, String> text : texts.entrySet()) {
            filter = filter.with(text.getKey(), text.getValue());
        }
        return filter;
    }
}
