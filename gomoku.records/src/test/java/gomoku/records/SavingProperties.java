package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.PendingSave;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.record.GameRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Saves one game again and again, while another program changes, reorders and removes its collection. */
class SavingProperties {
    private static final int STEPS = 25;
    private static final Pattern GAME = Pattern.compile("(?s)\\(;.*?\\)");

    private Random random;
    private Path path;
    private int newcomers;

    @Property(tries = 15)
    void aSaveIsOnDiskOrRefusedAndNeverDropsAnythingUnasked(@ForAll long seed) throws IOException {
        random = new Random(seed);
        try (Shelf shelf = new Shelf()) {
            LoadedGame opened = shelf.read("c.sgf", newcomer() + "(;GM[4]SZ[15]PB[Me];B[hh])" + newcomer())
                    .value()
                    .get(1);
            RecordFile file = opened.file().orElseThrow();
            path = file.path();
            String known = content();
            for (int step = 0; step < STEPS; step++) {
                maybeInterfere();
                String planned = content();
                String comment = "edit " + step;
                PendingSave save = shelf.records()
                        .prepareSave(commented(opened.record(), comment), file)
                        .value();
                // Nothing is at stake where a single game's file has gone.
                if (!planned.isEmpty()) {
                    assertThat(save.cautions().isEmpty()).isEqualTo(planned.equals(known));
                }
                maybeInterfere();
                String before = content();
                Ruling<RecordFile> written = save.commit();
                assertThat(written.isAccepted()).isEqualTo(before.equals(planned));
                if (written.isRefused()) {
                    assertThat(content()).isEqualTo(before);
                    continue;
                }
                // A single game that was exchanged for another is a changed file, which the user has agreed to replace.
                if (file.gameNumber().isPresent() || gamesIn(before).size() > 1) {
                    assertThat(othersIn(content())).isEqualTo(othersIn(before));
                }
                file = written.value();
                known = content();
                assertSaved(shelf, file, comment, before);
            }
        }
    }

    private void assertSaved(Shelf shelf, RecordFile file, String comment, String before) throws IOException {
        List<LoadedGame> games =
                shelf.records().read(path, ReadOptions.DEFAULTS).value();
        assertThat(games.get(file.gameNumber().orElse(1) - 1).record().root().comment())
                .isEqualTo(comment);
        if (!before.isEmpty()) {
            assertThat(shelf.records().earlierVersions().get(0).copy()).hasContent(before);
        }
    }

    private void maybeInterfere() throws IOException {
        List<String> games = new ArrayList<>(gamesIn(content()));
        switch (random.nextInt(14)) {
            case 0 -> games.clear();
            case 1 -> Collections.shuffle(games, random);
            case 2, 3 -> games.add(random.nextInt(games.size() + 1), newcomer());
            case 4 -> games.removeIf(game -> random.nextBoolean());
            default -> {
                return;
            }
        }
        if (games.isEmpty()) {
            Files.deleteIfExists(path);
        } else {
            Files.writeString(path, String.join("\n", games));
        }
    }

    private String newcomer() {
        return "(;GM[4]SZ[15]PB[Other " + newcomers++ + "];B[hh])";
    }

    private String content() throws IOException {
        return Files.exists(path) ? Files.readString(path) : "";
    }

    private static List<String> gamesIn(String text) {
        return GAME.matcher(text).results().map(MatchResult::group).toList();
    }

    private static List<String> othersIn(String text) {
        return gamesIn(text).stream().filter(game -> game.contains("Other")).toList();
    }

    private static GameRecord commented(GameRecord game, String comment) {
        return game.toBuilder().root(game.root().withComment(comment)).build();
    }
}
