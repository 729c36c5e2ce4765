package gomoku.api.ui;

/**
 * Something that the user can do about a message or a question: a button.
 *
 * @param label the words on the button
 * @param action what it does, on the UI thread
 */
public record Reply(String label, Runnable action) {
    /** The same reply, with a step that is taken before its action. */
    public Reply precededBy(Runnable step) {
        return new Reply(label, () -> {
            step.run();
            action.run();
        });
    }
}
