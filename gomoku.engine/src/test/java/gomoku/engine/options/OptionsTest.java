package gomoku.engine.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import gomoku.api.Subscription;
import gomoku.api.options.Option;
import gomoku.api.options.OptionPages;
import gomoku.api.options.OptionProvider;
import gomoku.api.options.Options;
import gomoku.api.text.Text;
import gomoku.engine.Standalone;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OptionsTest {
    private static final Text TITLE = Text.verbatim("Title");
    private static final Option<Integer> REACH = Option.number("heat.reach", TITLE, 2, 1, 4);
    private static final Option<Boolean> SHOWN = Option.toggle("heat.shown", TITLE, true);

    @TempDir
    Path home;

    private Standalone engine;
    private Options options;

    private record Provider(String title, int order, Supplier<List<Option<?>>> declaration) implements OptionProvider {
        @Override
        public List<Option<?>> options() {
            return declaration.get();
        }
    }

    @BeforeEach
    void start() {
        engine = new Standalone(home);
        options = engine.options();
    }

    @AfterEach
    void stop() {
        engine.close();
    }

    @Test
    void aValueIsKeptBetweenRunsButAnOverrideIsNot() {
        options.set(REACH, 3);
        options.override(REACH, 4);
        options.override(SHOWN, false);
        assertThat(options.get(REACH)).isEqualTo(4);

        stop();
        start();

        assertThat(options.get(REACH)).isEqualTo(3);
        assertThat(options.get(SHOWN)).isTrue();
    }

    @Test
    void settingOrResettingEndsAnOverride() {
        options.override(REACH, 4);
        assertThat(options.isOverridden(REACH)).isTrue();
        options.set(REACH, 1);
        assertThat(options.get(REACH)).isEqualTo(1);

        options.override(REACH, 4);
        options.reset(REACH);
        assertThat(options.get(REACH)).isEqualTo(2);
        assertThat(options.isOverridden(REACH)).isFalse();
        assertThat(engine.settings().get("heat.reach")).isEmpty();
    }

    @Test
    void aStoredValueThatIsRefusedCountsAsNotSetAndStays() {
        engine.settings().put("heat.reach", "9");

        assertThat(options.get(REACH)).isEqualTo(2);
        assertThat(engine.settings().get("heat.reach")).contains("9");
        assertThatIllegalArgumentException().isThrownBy(() -> options.set(REACH, 5));
    }

    @Test
    void aWatcherHearsOfItsOwnOptionUntilItStops() {
        List<Integer> heard = new ArrayList<>();
        options.subscribe(() -> {
            throw new IllegalStateException("a broken listener");
        });
        Subscription watch = options.watch(REACH, heard::add);

        options.set(REACH, 3);
        options.set(SHOWN, false);
        options.override(REACH, 4);
        options.reset(REACH);
        watch.close();
        options.set(REACH, 1);

        assertThat(heard).containsExactly(3, 4, 2);
    }

    @Test
    void pagesComeAndGoInOrderAndOneThatFailsIsNamed() {
        List<String> notices = new ArrayList<>();
        engine.notices().subscribe(notice -> notices.add(notice.text()));
        Provider last = new Provider("Alpha", 1000, () -> List.of(REACH));

        engine.add(
                last,
                new Provider("Zeta", 10, () -> List.of(SHOWN)),
                new Provider("Empty", 20, List::of),
                new Provider("Broken", 30, () -> List.of(Option.number("a.b", TITLE, 0, 1, 4))));

        assertThat(engine.optionPages().pages())
                .extracting(OptionPages.Page::title)
                .containsExactly("Zeta", "Alpha");
        assertThat(notices).singleElement().asString().contains(Provider.class.getName(), "a.b takes a whole number");
        engine.remove(last);
        assertThat(engine.optionPages().pages()).hasSize(1);
    }

    @Test
    void eachKindReadsWhatPeopleTypeAndNamesWhatItTakes() {
        Option<String> colour = Option.choice(
                "heat.colour",
                TITLE,
                "red",
                List.of(new Option.Choice("red", TITLE), new Option.Choice("blue", TITLE)));
        Option<String> label = Option.text("heat.label", TITLE, "");

        assertThat(SHOWN.parse(" Off").value()).isFalse();
        assertThat(colour.parse("BLUE").value()).isEqualTo("blue");
        assertThat(label.parse(" a=b 五 ").value()).isEqualTo(" a=b 五 ");
        assertThat(SHOWN.parse("2").refusal()).isEqualTo("heat.shown takes true or false, not \"2\".");
        assertThat(colour.parse("").refusal()).isEqualTo("heat.colour takes one of red, blue, not \"\".");
        assertThat(label.parse("a\nb").refusal()).isEqualTo("heat.label takes one line of up to 1000 characters.");
        assertThat(List.of("0", "5", "2.5", "", "4294967298", "99999999999999999999"))
                .allMatch(text -> REACH.parse(text).isRefused());
        assertThatIllegalArgumentException().isThrownBy(() -> Option.toggle("a=b", TITLE, true));
    }
}
