package gomoku.sound;

import static gomoku.api.text.Text.tr;

import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.text.Text;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** Mute and volume. */
@Component
public final class SoundOptions implements OptionProvider {
    static final Option<Boolean> MUTED = Option.toggle("sound.muted", Text.of("Mute"), false)
            .withExplanation(Text.of("Silences the stones, the warning of a low clock and the closing tune."));
    static final Option<Integer> VOLUME = Option.number("sound.volume", Text.of("Volume (%)"), 70, 0, 100);

    @Override
    public String title() {
        return tr("Sound");
    }

    @Override
    public List<Option<?>> options() {
        return List.of(MUTED, VOLUME);
    }

    @Override
    public int order() {
        return 200;
    }
}
