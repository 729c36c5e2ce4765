package gomoku.engine.app;

import gomoku.api.Subscription;
import gomoku.api.app.Languages;
import gomoku.api.app.Settings;
import gomoku.api.text.Language;
import gomoku.support.Listeners;
import java.util.Locale;
import java.util.Optional;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Keeps the current language in step with the user's choice, or with the system when there is none. */
@Component(service = Languages.class, immediate = true)
public final class LanguageChoice implements Languages {
    private static final String KEY = "language";

    private final Settings settings;
    private final Language system;
    private final Listeners<Runnable> listeners = new Listeners<>();

    @Activate
    public LanguageChoice(@Reference Settings settings) {
        this(settings, SystemLanguage.find(System.getenv(), Locale.getDefault(Locale.Category.DISPLAY)));
        Language.setCurrent(chosen().orElse(system));
    }

    /** Leaves the current language as it is until a choice is made. */
    public LanguageChoice(Settings settings, Language system) {
        this.settings = settings;
        this.system = system;
    }

    @Override
    public Optional<Language> chosen() {
        return settings.get(KEY).flatMap(Language::parse);
    }

    @Override
    public void choose(Optional<Language> language) {
        language.ifPresentOrElse(choice -> settings.put(KEY, choice.id()), () -> settings.remove(KEY));
        Language.setCurrent(language.orElse(system));
        listeners.tell(Runnable::run);
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return listeners.add(listener);
    }
}
