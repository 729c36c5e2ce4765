package gomoku.net;

import static org.assertj.core.api.Assertions.assertThat;

import gomoku.api.Ruling;
import gomoku.api.board.Point;
import gomoku.api.game.Snapshot;
import gomoku.api.net.NetworkGame;
import gomoku.api.rules.Action;
import gomoku.api.rules.Seat;
import gomoku.testkit.Await;
import gomoku.testkit.Proxy;
import gomoku.testkit.Scratch;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;

/** Cuts the line, restarts either end and spoils its disk, in a seeded random order, between and during a game's moves. */
@Tag("slow")
class ReconnectProperties extends NetworkFixture {
    private static final int MOVES = 12;

    private Machine ann;
    private Machine bob;
    private Proxy line;

    @Property(tries = 3)
    void theGuestAlwaysGetsTheSeatBackAndEachAcknowledgedMoveIsPlayedOnceAndKept(@ForAll long seed) throws Exception {
        Random random = new Random(seed);
        try (Scratch scratch = new Scratch()) {
            homes = scratch.folder();
            try {
                ann = machine("ann");
                host = ann.network.host(options().build()).value();
                line = proxy();
                rejoin();
                List<String> played = new ArrayList<>(List.of("o1", "o15"));
                play(String.join(" ", played));
                for (int move = 0; move < MOVES; move++) {
                    Point point = new Point(move % 4 * 3, move / 4 * 3);
                    playThroughTrouble(point, random);
                    played.add(point.toString());
                    awaitBoth(String.join(" ", played));
                    assertThat(guest.ownSeat()).contains(Seat.SECOND);
                    awaitKeptOrReported(ann, "ann/autosave", played);
                    awaitKeptOrReported(bob, "bob/games", played);
                }
            } finally {
                closeAll();
                toClose.clear();
            }
        }
    }

    private void playThroughTrouble(Point point, Random random) throws IOException {
        for (int troubles = random.nextInt(3); troubles > 0; troubles--) {
            switch (random.nextInt(6)) {
                case 0 -> cut();
                case 1 -> restartGuest();
                case 2 -> journalsIn("ann/autosave").forEach(File::delete);
                case 3 -> journalsIn("bob/games").forEach(File::delete);
                case 4 -> fillOrFreeGuestsDisk();
                default -> restartHost();
            }
        }
        NetworkGame due = Await.present(
                "a turn",
                () -> List.of(host, guest).stream()
                        .filter(end -> end.snapshot().personToAct().isPresent())
                        .findAny());
        CompletableFuture<Ruling<Snapshot>> reply = act(due, Action.place(point));
        if (random.nextBoolean()) {
            cut();
        }
        done(reply);
    }

    /** A file in its folder's place stands for a full disk. */
    private void fillOrFreeGuestsDisk() throws IOException {
        Path folder = homes.resolve("bob/games");
        if (Files.isRegularFile(folder)) {
            Files.delete(folder);
        } else if (folder.toFile()
                .renameTo(homes.resolve("aside-" + UUID.randomUUID()).toFile())) {
            // This fails, and does no harm, if a late write has made the folder anew.
            folder.toFile().createNewFile();
        }
    }

    private void awaitKeptOrReported(Machine machine, String folder, List<String> played) {
        Callable<Boolean> isKept = () -> {
            for (File journal : journalsIn(folder)) {
                String text = Files.readString(journal.toPath());
                if (played.stream().allMatch(point -> text.contains('"' + point + '"'))) {
                    return true;
                }
            }
            return machine.engine.autosaves().hasUnsaved();
        };
        Await.until("the moves in " + folder, isKept, Boolean::booleanValue);
    }

    private List<File> journalsIn(String folder) {
        return Stream.ofNullable(homes.resolve(folder).toFile().listFiles())
                .flatMap(Stream::of)
                .toList();
    }

    private void cut() {
        line.setDown(true);
        line.setDown(false);
    }

    private void restartGuest() {
        bob.close();
        rejoin();
    }

    private void rejoin() {
        bob = machine("bob");
        guest = bob.network.join(line.address(), options().build()).value();
    }

    private void restartHost() {
        line.setDown(true);
        ann.close();
        ann = machine("ann");
        var saved = ann.network.interrupted(options().build()).orElseThrow();
        host = Await.until(
                        "the port", () -> ann.network.hostAgain(saved, options().build()), Ruling::isAccepted)
                .value();
        line.redirect(port());
        line.setDown(false);
    }
}
