package gomoku.ui.swt.menus;

import static gomoku.api.text.Text.tr;

import gomoku.api.game.SoundEffects;
import gomoku.api.ui.MenuEntry;
import gomoku.api.ui.MenuProvider;
import gomoku.ui.swt.model.Bench;
import gomoku.ui.swt.model.Messages;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.widgets.Shell;
import org.osgi.service.component.annotations.Component;

/** Mute and volume. They are there while the sound service is. */
@Component(service = MenuProvider.class)
public final class SoundMenu extends BuiltInMenu {
    private static final int STEP = 10;

    public SoundMenu() {
        super(Menu.VIEW, 300);
    }

    @Override
    List<MenuEntry> entries(Bench bench, Shell shell) {
        return bench.desk()
                .services()
                .sound()
                .map(sound -> controls(sound, bench.desk().messages()))
                .orElse(List.of());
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
