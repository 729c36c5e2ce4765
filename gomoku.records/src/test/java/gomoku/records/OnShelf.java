package gomoku.records;

import net.jqwik.api.lifecycle.AfterProperty;
import org.junit.jupiter.api.AfterEach;

/** Gives each test and each property a shelf of its own. */
public abstract class OnShelf {
    protected final Shelf shelf = new Shelf();

    @AfterEach
    @AfterProperty
    public void clearShelf() {
        shelf.close();
    }
}
