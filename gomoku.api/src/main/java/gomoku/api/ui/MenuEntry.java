package gomoku.api.ui;

import java.util.List;
import java.util.Optional;

/** One line of a menu, immutable. Its label is shown as it is, and its action runs on the UI thread. */
public final class MenuEntry {
    /** The kinds of line. Later releases may add to them. */
    public enum Kind {
        /** Does something. */
        COMMAND,
        /** Has a tick while it is on. */
        TOGGLE,
        /** Has a dot while it is the chosen one. */
        CHOICE,
        /** Holds more lines. */
        SUBMENU
    }

    private record Content(Kind kind, String label, Runnable action, boolean selected, List<MenuEntry> children) {}

    private final Content content;
    private final String shortcut;
    private final Optional<Character> mnemonic;
    private final boolean enabled;
    private final String description;

    private MenuEntry(
            Content content, String shortcut, Optional<Character> mnemonic, boolean enabled, String description) {
        this.content = content;
        this.shortcut = shortcut;
        this.mnemonic = mnemonic;
        this.enabled = enabled;
        this.description = description;
    }

    private static MenuEntry of(Content content) {
        return new MenuEntry(content, "", Optional.empty(), true, "");
    }

    /** A line that runs the action. */
    public static MenuEntry command(String label, Runnable action) {
        return of(new Content(Kind.COMMAND, label, action, false, List.of()));
    }

    /** A setting that is on or off; the action flips it. */
    public static MenuEntry toggle(String label, boolean on, Runnable action) {
        return of(new Content(Kind.TOGGLE, label, action, on, List.of()));
    }

    /** One of several alternatives; the action chooses it. */
    public static MenuEntry choice(String label, boolean chosen, Runnable action) {
        return of(new Content(Kind.CHOICE, label, action, chosen, List.of()));
    }

    /** A line that opens a menu of others. It is disabled if there are none. */
    public static MenuEntry submenu(String label, List<MenuEntry> children) {
        return of(new Content(Kind.SUBMENU, label, () -> {}, false, List.copyOf(children)))
                .enabledIf(!children.isEmpty());
    }

    /** With keys such as "Ctrl+T", "Ctrl+Shift+S" or "F1". "Ctrl" is the Command key on macOS. */
    public MenuEntry withShortcut(String keys) {
        return new MenuEntry(content, keys, mnemonic, enabled, description);
    }

    /**
     * With the letter that chooses it while its menu is open. The letter is underlined in the label, or else added in
     * brackets, as in 打开(O), so that one letter serves every language.
     */
    public MenuEntry withMnemonic(char letter) {
        return new MenuEntry(content, shortcut, Optional.of(letter), enabled, description);
    }

    /** Greyed out unless the condition holds. An entry that is disabled stays so. */
    public MenuEntry enabledIf(boolean condition) {
        return new MenuEntry(content, shortcut, mnemonic, enabled && condition, description);
    }

    /** With a sentence or two that show while the mouse rests on it. */
    public MenuEntry withDescription(String text) {
        return new MenuEntry(content, shortcut, mnemonic, enabled, text);
    }

    /** Empty text when there is none. */
    public String description() {
        return description;
    }

    /** Which kind of line it is. */
    public Kind kind() {
        return content.kind();
    }

    /** The words that are shown. */
    public String label() {
        return content.label();
    }

    /** What choosing it does; nothing, for a submenu. */
    public Runnable action() {
        return content.action();
    }

    /** Whether a toggle is on, or a choice is the chosen one. */
    public boolean isSelected() {
        return content.selected();
    }

    /** The lines of a submenu; none for the other kinds. */
    public List<MenuEntry> children() {
        return content.children();
    }

    /** Empty text when there is none. */
    public String shortcut() {
        return shortcut;
    }

    /** The letter that chooses it while its menu is open. */
    public Optional<Character> mnemonic() {
        return mnemonic;
    }

    /** Whether it can be chosen. */
    public boolean isEnabled() {
        return enabled;
    }
}
