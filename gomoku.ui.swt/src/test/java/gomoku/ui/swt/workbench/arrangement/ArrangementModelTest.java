package gomoku.ui.swt.workbench.arrangement;

import static gomoku.api.ui.ViewProvider.Place.HEADER;
import static gomoku.api.ui.ViewProvider.Place.LEFT;
import static gomoku.api.ui.ViewProvider.Place.TAB;
import static gomoku.api.ui.ViewProvider.Place.WINDOW;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.app.Settings;
import gomoku.api.ui.ViewGroup;
import gomoku.engine.Standalone;
import gomoku.ui.swt.workbench.arrangement.ArrangementModel.Wishes;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArrangementModelTest {
    private static final ViewInfo MOVES = new ViewInfo("moves", "Moves", TAB, 1, true);
    private static final List<ViewInfo> VIEWS = List.of(
            new ViewInfo("players", "Players", HEADER, 0, true),
            MOVES,
            new ViewInfo("rules", "Rules", TAB, 2, true),
            new ViewInfo("chat", "Chat", TAB, 3, false),
            new ViewInfo("plugins", "Plug-ins", WINDOW, 4, false));
    private static final Wishes PLAY = Wishes.none("play");
    private static final Wishes STUDY = new Wishes(
            "study",
            List.of(ViewGroup.of(TAB, "chat", "moves")),
            List.of(
                    ViewGroup.of(LEFT, "chat"),
                    ViewGroup.of(TAB, "absent"),
                    ViewGroup.of(TAB, "moves").withWeight(2)));

    private Standalone engine;
    private Settings settings;
    private ArrangementModel model;

    @BeforeEach
    void open(@TempDir Path home) {
        engine = new Standalone(home);
        settings = engine.settings();
        restart();
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aPerspectiveFollowsTheWindowsWidthUntilAViewIsMoved() {
        model.follow(STUDY, VIEWS);
        model.change(all -> all.withFront("rules").withSize(Side.RIGHT, 400));
        assertThat(shown()).isEqualTo("right:100=chat,moves,rules");

        model.setRoom(new Room(true, true, true));
        assertThat(shown()).isEqualTo("left:100=chat right:200=moves,rules");

        model.move("rules", all -> all.placed("rules", Side.BELOW));
        model.setRoom(new Room(false, true, true));
        assertThat(shown()).isEqualTo("left:100=chat right:200=moves below:100=rules");
    }

    @Test
    void aSideWithoutRoomJoinsTheRightAndComesBack() {
        model.move("moves", all -> all.placed("moves", Side.LEFT));

        model.setRoom(new Room(false, false, false));
        assertThat(shown()).isEqualTo("right:100=rules,moves");
        assertThat(model.isFolded("moves")).isTrue();

        model.setRoom(new Room(false, true, true));
        assertThat(shown()).isEqualTo("left:100=moves right:100=rules");
    }

    @Test
    void eachPerspectiveRemembersAndResetsItsOwn() {
        model.move("rules", all -> all.placed("rules", Side.WINDOW));
        model.follow(STUDY, VIEWS);
        model.setOpen("moves", false);

        restart();
        assertThat(shown()).isEqualTo("right:100=moves window:100=rules");
        model.reset();
        assertThat(shown()).isEqualTo("right:100=moves,rules");
        model.follow(STUDY, VIEWS);
        assertThat(shown()).isEqualTo("right:100=chat,rules");
    }

    @Test
    void aViewWhoseBundleIsAbsentKeepsItsPlace() {
        model.move("rules", all -> all.placed("rules", Side.LEFT));
        model.follow(PLAY, List.of(MOVES));
        model.move("moves", all -> all.placed("moves", Side.BELOW));
        assertThat(shown()).isEqualTo("below:100=moves");

        restart();
        assertThat(shown()).isEqualTo("left:100=rules below:100=moves");
    }

    @Test
    void whatCodeOpensStaysInEveryPerspectiveButNotAtTheNextStart() {
        model.request("plugins", true);
        model.request("chat", true);
        assertThat(shown()).isEqualTo("right:100=moves,rules,chat window:100=plugins");
        model.follow(STUDY, VIEWS);
        assertThat(shown()).endsWith("window:100=plugins");

        restart();
        assertThat(shown()).isEqualTo("right:100=moves,rules");
    }

    @Test
    void aLargeViewThatWasDockedIsThereAtTheNextStart() {
        model.request("plugins", true);
        model.move("plugins", all -> all.placed("plugins", Side.BELOW));

        restart();
        assertThat(shown()).isEqualTo("right:100=moves,rules below:100=plugins");
        model.move("plugins", all -> all.placed("plugins", Side.WINDOW));
        assertThat(shown()).endsWith("window:100=plugins");
        model.setOpen("plugins", false);
        assertThat(shown()).isEqualTo("right:100=moves,rules");
    }

    @Test
    void theSettingsOfRelease1CarryOverUntilAReset() {
        settings.put("window.panel.width", "420");
        settings.put("window.play.tab", "chat");
        settings.put("window.view.chat.open", "true");
        settings.put("window.view.rules.open", "false");
        settings.put("window.view.open", "true");

        restart();
        assertThat(shown()).isEqualTo("right:100=moves,chat");
        assertThat(model.shown().fronts()).containsExactly("chat");
        assertThat(model.shown().sizes()).containsEntry(Side.RIGHT, 425);

        model.reset();
        restart();
        assertThat(shown()).isEqualTo("right:100=moves,rules");
    }

    private void restart() {
        model = new ArrangementModel(settings);
        model.follow(PLAY, VIEWS);
    }

    private String shown() {
        return ArrangementStore.format(
                Arrangement.EMPTY.withGroups(model.shown().groups()));
    }
}
