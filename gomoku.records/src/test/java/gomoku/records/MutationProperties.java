package gomoku.records;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Board;
import gomoku.api.board.Colour;
import gomoku.api.format.LoadedGame;
import gomoku.api.record.GameRecord;
import gomoku.api.record.Node;
import gomoku.api.rules.GameState;
import gomoku.api.rules.Referee;
import gomoku.records.tree.Walk;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;

/** A damaged file gives a message, or games that can be replayed and saved in every format. */
@Tag("slow")
class MutationProperties extends OnShelf {
    private static final int MUTANTS = 12;
    private static final byte[] SYNTAX = "()[];:\\,\n\0-9BWx".getBytes(StandardCharsets.US_ASCII);

    @Provide
    Arbitrary<String> extensions() {
        return Arbitraries.of("sgf", "psq", "rec", "lib", "pos", "txt");
    }

    @Property(tries = 120)
    void aDamagedFileGivesAMessageOrAPlayableGame(@ForAll long seed, @ForAll("extensions") String extension) {
        byte[] sound = sample(seed, extension);
        Random random = new Random(seed);
        for (int i = 0; i < MUTANTS; i++) {
            byte[] damaged = sound;
            for (int blows = random.nextInt(1, 4); blows > 0 && damaged.length > 0; blows--) {
                damaged = mutate(damaged, random);
            }
            check("damaged." + extension, damaged, i == 0);
        }
    }

    @Property(tries = 6)
    void aFileCutAtAnyByteGivesAMessageOrAPlayableGame(@ForAll("extensions") String extension) {
        byte[] sound = sample(7, extension);
        for (int length = 0; length < Math.min(sound.length, 700); length++) {
            check("cut." + extension, Arrays.copyOf(sound, length), false);
        }
    }

    @Property(tries = 120)
    void noiseIsRefused(@ForAll long seed, @ForAll("extensions") String extension) {
        byte[] noise = new byte[600];
        new Random(seed).nextBytes(noise);

        assertThat(shelf.read("noise." + extension, noise).refusal()).contains("noise.", "No game was found");
    }

    @Property(tries = 200)
    void soDoesADamagedFileOfAnotherProgram(@ForAll long seed, @ForAll TextSample format) {
        Random random = new Random(seed);
        checkMutants(format.fileName, format.write(format.games(random, 2)).getBytes(StandardCharsets.UTF_8), random);
    }

    @Property(tries = 30)
    void soDoesADamagedDiagramOrArchive(@ForAll long seed) throws IOException {
        Board board = shelf.end(new RandomGames(seed, shelf).any()).board();
        byte[] diagram = TextFormatProperties.diagram(board, seed % 2 == 0).getBytes(StandardCharsets.UTF_8);

        checkMutants("diagram.txt", diagram, new Random(seed));
        checkMutants("games.zip", CollectionsTest.zip("a.txt", "h8 i9", "b.sgf", "(;B[hh])"), new Random(seed));
    }

    private void checkMutants(String name, byte[] sound, Random random) {
        for (int i = 0; i < MUTANTS; i++) {
            check(name, mutate(sound, random), false);
        }
        check(name, Arrays.copyOf(sound, random.nextInt(sound.length)), false);
    }

    private void check(String name, byte[] content, boolean save) {
        Ruling<List<LoadedGame>> read = shelf.read(name, content);
        if (read.isRefused()) {
            assertIsForPeople(read.refusal(), name);
            return;
        }
        for (LoadedGame loaded : read.value()) {
            GameRecord game = loaded.record();
            Ruling<Referee> referee = shelf.boards().referee(game.ruleId(), game.openingId(), game.size());
            assertPlayable(
                    game.root(),
                    referee.isAccepted() ? referee.value() : shelf.boards().plainReferee(game.size()));
            loaded.warnings().forEach(warning -> assertThat(warning).doesNotContainPattern("\\p{Cc}|Exception"));
            if (save) {
                assertSavable(game);
            }
        }
    }

    private void assertSavable(GameRecord game) {
        for (String name : List.of("out.psq", "out.lib", "out.pos", "out.txt", "out.svg")) {
            Ruling<List<String>> written = shelf.records().write(List.of(game), shelf.path(name));
            if (written.isRefused()) {
                assertIsForPeople(written.refusal(), name);
            }
        }
        GameRecord again = shelf.open("again.sgf", shelf.save(game, "out.sgf")).record();
        assertThat(shelf.records().moveList(again)).isEqualTo(shelf.records().moveList(game));
    }

    private static void assertIsForPeople(String refusal, String name) {
        assertThat(refusal).contains(name).endsWith(".").doesNotContain("failed:", "Exception");
    }

    private static void assertPlayable(Node root, Referee referee) {
        Walk<GameState> walk = new Walk<>(root, referee.start());
        while (walk.hasNext()) {
            Walk.Visit<GameState> visit = walk.next();
            Ruling<GameState> next = visit.node().applyTo(visit.inherited(), referee);
            assertThat(next.refusal()).isEmpty();
            walk.descend(visit, next.value());
        }
    }

    private byte[] sample(long seed, String extension) {
        GameRecord game = new RandomGames(seed, shelf).ofSize(15);
        return extension.equals("rec")
                ? RoundTripProperties.rec(shelf.end(game).board().stones(Colour.BLACK), 15)
                : shelf.save(game, "sound." + extension);
    }

    /** Replaces a stretch of the bytes by nothing, noise, syntax or another stretch. */
    private static byte[] mutate(byte[] bytes, Random random) {
        int from = random.nextInt(bytes.length);
        int to = Math.min(bytes.length, from + random.nextInt(random.nextBoolean() ? 2 : 20));
        int source = random.nextInt(bytes.length);
        ByteArrayOutputStream mutant = new ByteArrayOutputStream();
        mutant.write(bytes, 0, from);
        switch (random.nextInt(4)) {
            case 0 -> mutant.write(random.nextInt(256));
            case 1 -> mutant.write(SYNTAX[random.nextInt(SYNTAX.length)]);
            case 2 -> mutant.write(bytes, source, Math.min(bytes.length - source, random.nextInt(40)));
            default -> to = Math.min(bytes.length, to + 1);
        }
        mutant.write(bytes, to, bytes.length - to);
        return mutant.toByteArray();
    }
}
