package gomoku.ui.swt.play.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.SoundEffects;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.Messages;
import gomoku.api.ui.Perspective;
import gomoku.api.ui.Workbench;
import gomoku.ui.swt.kit.BasicMenu;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Mute and volume. They are there while the sound service is. */
public final class SoundMenu extends BasicMenu {
    private static final int STEP = 10;

    private final Supplier<Optional<SoundEffects>> service;

    public SoundMenu(Supplier<Optional<SoundEffects>> service) {
        super(Menu.VIEW, 300, Perspective.PLAY);
        this.service = service;
    }

    @Override
    public List<MenuEntry> entries(Workbench workbench) {
        return service.get().map(sound -> controls(sound, workbench.messages())).orElse(List.of());
    }

    private static List<MenuEntry> controls(SoundEffects sound, Messages messages) {
        List<MenuEntry> volumes = IntStream.concat(
                        IntStream.rangeClosed(1, 100 / STEP).map(step -> step * STEP), IntStream.of(sound.volume()))
                .distinct()
                .sorted()
                .mapToObj(percent -> MenuEntry.choice(percent + "%", percent == sound.volume(), () -> {
                    sound.setMuted(false);
                    sound.setVolume(percent);
                }))
                .toList();
        return List.of(
                MenuEntry.toggle(tr("Mute"), sound.isMuted(), () -> {
                            sound.setMuted(!sound.isMuted());
                            messages.inform(sound.isMuted() ? tr("The sound is off.") : tr("The sound is on."));
                        })
                        .withMnemonic('m')
                        .withShortcut("Ctrl+Shift+M"),
                MenuEntry.submenu(tr("Volume"), volumes).withMnemonic('v'));
    }
}
