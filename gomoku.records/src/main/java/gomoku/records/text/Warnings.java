package gomoku.records.text;

import static gomoku.api.text.Text.trn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The warnings about one game. A damaged library could give a million, so only the first few are spelt out. */
public final class Warnings {
    private static final int SPELT_OUT = 10;

    private final List<String> sentences = new ArrayList<>();
    private int count;

    public void add(Supplier<String> sentence) {
        if (count++ < SPELT_OUT) {
            sentences.add(sentence.get());
        }
    }

    public boolean isEmpty() {
        return count == 0;
    }

    public List<String> toList() {
        return toList(more ->
                trn(more, "The record goes wrong in {0} more place.", "The record goes wrong in {0} more places."));
    }

    /** The same, with the caller's sentence for so many that are not spelt out. */
    public List<String> toList(IntFunction<String> rest) {
        List<String> all = new ArrayList<>(sentences);
        if (count > SPELT_OUT) {
            all.add(rest.apply(count - SPELT_OUT));
        }
        return all;
    }
}
