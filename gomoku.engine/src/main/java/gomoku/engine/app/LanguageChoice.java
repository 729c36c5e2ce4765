package gomoku.engine.app;

import gomoku.api.Subscription;
import gomoku.api.app.Languages;
import gomoku.api.app.Settings;
import gomoku.api.options.Option;
import gomoku.api.options.OptionProvider;
import gomoku.api.options.Options;
import gomoku.api.text.Language;
import gomoku.api.text.Text;
import gomoku.support.Listeners;
import gomoku.support.guard.GuardedListener;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;

/** Keeps the current language in step with the user's choice, or with the system when there is none. */
@Component(
        service = {Languages.class, OptionProvider.class},
        immediate = true)
public final class LanguageChoice implements Languages, OptionProvider {
    /** In both languages, so that whoever cannot read the rest finds it. */
    private static final Text TITLE = Text.of("Language / 语言");

    private static final Option.Choice SYSTEM = new Option.Choice("system", Text.of("As the system"));
    private static final Option<String> LANGUAGE = Option.choice(
                    "language",
                    TITLE,
                    SYSTEM.id(),
                    Stream.concat(
                                    Stream.of(SYSTEM),
                                    Language.all().stream()
                                            .map(each -> new Option.Choice(each.id(), Text.verbatim(each.title()))))
                            .toList())
            .withExplanation(Text.of("For the window, the terminal and the command line."));

    private final Options options;
    private final Listeners<Runnable> listeners = new Listeners<>();

    @Activate
    public LanguageChoice(@Reference Options options, @Reference Settings settings) {
        this(options, systemLanguage());
        // Release 1.0 also took a tag such as "zh-CN", which the option would count as its default.
        settings.get(LANGUAGE.key())
                .filter(stored -> LANGUAGE.parse(stored).isRefused())
                .flatMap(Language::parse)
                .ifPresent(language -> options.set(LANGUAGE, language.id()));
        Language.setCurrent(chosen().orElseGet(LanguageChoice::systemLanguage));
    }

    /** Leaves the current language as it is until a choice is made. */
    public LanguageChoice(Options options, Language system) {
        this.options = options;
        // Both services belong to this bundle and end together, so the subscription needs no closing.
        options.watch(LANGUAGE, id -> {
            Language.setCurrent(chosen().orElse(system));
            listeners.tell(Runnable::run);
        });
    }

    private static Language systemLanguage() {
        return SystemLanguage.find(System.getenv(), Locale.getDefault(Locale.Category.DISPLAY));
    }

    @Override
    public Optional<Language> chosen() {
        return Language.parse(options.get(LANGUAGE));
    }

    @Override
    public void choose(Optional<Language> language) {
        language.ifPresentOrElse(choice -> options.set(LANGUAGE, choice.id()), () -> options.reset(LANGUAGE));
    }

    @Override
    public Subscription subscribe(Runnable listener) {
        return listeners.add(GuardedListener.of(listener, GuardedListener.ONLY_LOG));
    }

    @Override
    public String title() {
        return TITLE.toString();
    }

    @Override
    public List<Option<?>> options() {
        return List.of(LANGUAGE);
    }

    @Override
    public int order() {
        return 150;
    }
}
