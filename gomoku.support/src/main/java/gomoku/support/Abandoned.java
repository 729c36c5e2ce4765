package gomoku.support;

/** Unwinds a thread whose job goes on elsewhere, before it can touch anything. Whoever catches all must pass it on. */
public final class Abandoned extends Error {
    private static final long serialVersionUID = 1;

    public Abandoned() {
        super("This work goes on in another thread", null, false, false);
    }
}
