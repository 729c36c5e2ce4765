package gomoku.ui.swt.preferences;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.ai.AiOptions;
import gomoku.api.app.Catalog;
import gomoku.api.game.GameSettings;
import gomoku.api.options.Option;
import gomoku.api.rules.Seat;
import gomoku.ui.swt.kit.Fonts;
import gomoku.ui.swt.kit.Widgets;
import gomoku.ui.swt.kit.dialogs.DialogShell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Shell;

/** The options of the AI in one seat. They are passed on together, because each change starts the AI anew. */
public final class PlayerOptionsDialog {
    private static final int WIDTH_IN_EMS = 36;

    private record Draft(AiOptions shared, Map<String, String> own) implements OptionFields.Values {
        @Override
        public Object get(Option<?> option) {
            return shared.withValues(own).get(option);
        }

        @Override
        public <T> void set(Option<T> option, T value) {
            own.put(option.key(), value.toString());
        }
    }

    private PlayerOptionsDialog() {}

    /** Whether {@link #show} has anything to say about the player: its options, or why they are not known. */
    public static boolean offers(Catalog catalog, String playerId) {
        Ruling<List<Option<?>>> declared = catalog.optionsOf(playerId);
        return declared.isRefused() || !declared.value().isEmpty();
    }

    /** Opens the dialog, or returns why not. {@code apply} gets the seat's new {@link GameSettings#playerOptions}. */
    public static Optional<String> show(
            Shell parent,
            String title,
            Catalog catalog,
            GameSettings game,
            Seat seat,
            Consumer<Map<String, String>> apply) {
        Ruling<List<Option<?>>> declared = catalog.optionsOf(game.player(seat));
        if (declared.isRefused()) {
            return Optional.of(declared.refusal());
        }
        if (!declared.value().isEmpty()) {
            open(
                    parent,
                    title,
                    declared.value(),
                    new Draft(game.aiOptions(), new HashMap<>(game.playerOptions(seat))),
                    apply);
        }
        return Optional.empty();
    }

    private static void open(
            Shell parent, String title, List<Option<?>> declared, Draft draft, Consumer<Map<String, String>> apply) {
        DialogShell dialog = new DialogShell(parent, title, WIDTH_IN_EMS);
        OptionFields fields = new OptionFields(dialog.body(), declared, draft);
        ((GridData) fields.control().getLayoutData()).heightHint =
                fields.heightAt(WIDTH_IN_EMS * Fonts.of(parent).em());
        Widgets.withKey(
                dialog.button(tr("Restore defaults"), () -> {
                    draft.own().clear();
                    fields.refresh();
                }),
                'd');
        dialog.cancelButton();
        dialog.open(
                dialog.button(tr("OK"), () -> {
                    dialog.close();
                    apply.accept(Map.copyOf(draft.own()));
                }),
                fields.editors().get(0));
    }
}
