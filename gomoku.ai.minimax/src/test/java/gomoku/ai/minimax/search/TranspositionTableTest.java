package gomoku.ai.minimax.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TranspositionTableTest {
    @Test
    void aCrowdedTableKeepsEveryEntryWhenItGrows() {
        var table = new TranspositionTable(1 << 14);
        assertThat(table.isCrowded()).isFalse();
        long[] keys = new SplittableRandom(1).longs(1000).toArray();
        for (int i = 0; i < keys.length; i++) {
            table.store(keys[i], i, -i, 1 + i % 50, TranspositionTable.EXACT);
        }
        long[] entries = Arrays.stream(keys).map(table::probe).toArray();
        assertThat(table.isCrowded()).isTrue();

        long before = table.bytes();
        table.grow(1 << 16, () -> true);
        assertThat(table.bytes()).as("after a stop").isEqualTo(before);

        table.grow(1 << 16, () -> false);

        assertThat(table.bytes()).isEqualTo(1 << 16);
        assertThat(table.isCrowded()).isFalse();
        assertThat(Arrays.stream(keys).map(table::probe).toArray()).isEqualTo(entries);
    }
}
