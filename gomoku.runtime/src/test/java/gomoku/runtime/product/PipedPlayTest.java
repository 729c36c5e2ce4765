package gomoku.runtime.product;

import static gomoku.testkit.product.ScriptedAi.FIRST_VACANT;
import static gomoku.testkit.product.ScriptedAi.LAST_VACANT;
import static org.assertj.core.api.Assertions.assertThat;

import gomoku.testkit.product.Run;
import gomoku.testkit.product.ScriptedAi;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class PipedPlayTest extends WithProduct {
    @Test
    void withoutADisplayThePlainCommandSaysSoAndPlaysHere() throws Exception {
        Files.writeString(scratch.resolve("game.txt"), "h8 i9");

        Run run = product.start("game.txt").type("a1", "moves").finish();

        assertThat(run.exitStatus()).isZero();
        assertThat(run.err()).contains("display", "terminal");
        assertThat(run.out()).containsPattern("h8 i9 a1 [a-o]\\d+").doesNotContain("\033");
    }

    @Test
    void aGameIsSavedAndLoaded() throws Exception {
        Files.writeString(scratch.resolve("two.sgf"), "(;GM[4]SZ[15]PB[Ann];B[aa])(;GM[4]SZ[15]PB[Bo];B[bb];W[cc])");
        Files.writeString(scratch.resolve("letter.sgf"), "Dear Sir,");

        Run run = product.start(TWO_PEOPLE)
                .type(
                        "h8",
                        "i9",
                        "save \"My Game\"",
                        "save a.nonsense",
                        "j10",
                        "load letter.sgf",
                        "load absent.sgf",
                        "moves")
                .type(
                        "load My Game",
                        "moves",
                        "load two.sgf",
                        "load two.sgf --game 2",
                        "moves",
                        "load two.sgf --game 3",
                        "new")
                .finish();

        assertThat(run.out())
                .containsSubsequence(
                        "Saved My Game.sgf.",
                        "nonsense",
                        "letter.sgf",
                        "absent.sgf",
                        "\nh8 i9 j10\n",
                        "\nh8 i9\n",
                        "holds 2 games",
                        "Bo",
                        "\nb14 c13\n",
                        "no game 3",
                        "Black (X): Player 1");
        assertThat(scratch.resolve("My Game.sgf")).content().contains("B[hh]", "W[ig]");
        assertThat(scratch.resolve("a.nonsense")).doesNotExist();
    }

    @Test
    void aGameGoesBackIntoItsCollectionAndWhatWasReplacedCanBeHadBack() throws Exception {
        String first = "(;GM[4]SZ[15]PB[Ann];B[aa])\n";
        String last = "\n(;GM[4]SZ[15]PB[Cy];B[dd])";
        Path file = Files.writeString(scratch.resolve("c.sgf"), first + "(;GM[4]SZ[15]PB[Bo];B[bb])" + last);

        Run run = product.start("play", "c.sgf", "--game", "2", "--black", "human", "--white", "human");
        run.type("h8", "save copy.sgf", "save ./c.sgf").awaitOut("It is game 2 there");
        String changed = Files.readString(file) + "(;GM[4]SZ[15]PB[Di];B[ee])";
        assertThat(changed).startsWith(first).contains("W[hh]", last);
        Files.writeString(file, changed);
        run.type("h9", "save").awaitOut("(?s)c.sgf has changed.*Type versions");
        assertThat(file).content().contains("B[hg]", "PB[Di]");

        run.type("versions c.sgf", "restore 1").finish();
        assertThat(file).hasContent(changed);
    }

    @Test
    void pluginsComeAndGoDuringAGame() throws Exception {
        Run run = product.start("play", "--white", "random");
        run.awaitOut("Black to move");

        Path guest = ScriptedAi.jar("guest", "1.0.0", FIRST_VACANT)
                .writeTo(product.plugins().resolve("guest.jar"));
        run.awaitErr("is ready: Scripted guest");
        run.type("opponent guest", "h8").awaitOut("White plays a1");

        Files.delete(guest);
        run.awaitOut("opponent ID to seat one");
        ScriptedAi.jar("guest", "2.0.0", LAST_VACANT).writeTo(guest);
        run.awaitOut("Play goes on");
        run.type("h9").awaitOut("White plays o15");

        Files.writeString(guest, "garbage");
        run.awaitErr("guest.jar was not loaded: .*not a jar");
        run.type("plugins").awaitOut("version 2.0.0 stays in use");

        Files.delete(guest);
        run.awaitOut("opponent ID to seat one");
        run.type("opponent patterns", "h10").awaitOut("6\\. White plays");
        assertThat(run.finish().exitStatus()).isZero();
    }

    @Test
    void aKilledGameComesBackWithItsOpeningSeatsAndClocks() throws Exception {
        Run killed =
                product.start("play", "--white", "human", "--rule", "renju", "--opening", "rif", "--clock", "1h+1h");
        killed.type("h8", "h9", "j10", "swap", "a1", "g7").awaitOut("Offer point 2 of 2");
        killed.kill();

        Run next = product.start("play", "--resume")
                .type("g7", "g9", "g7", "moves")
                .finish();

        assertThat(next.out())
                .containsSubsequence(
                        "renju, 15x15, opening rif",
                        "Black (X): Player 2 ",
                        "g7 is already offered",
                        "h8 h9 j10 a1 g7");
        assertThat(next.out()).containsPattern("Player 1 (2:5\\d|3:00):\\d\\d");
    }

    @Test
    void twoInstancesShareAHomeAndKeepTheirOwnGames() throws Exception {
        Run one = product.start(TWO_PEOPLE).type("a1");
        Run other = product.start(TWO_PEOPLE).type("b1");
        one.awaitOut("White to move");
        other.awaitOut("White to move");

        other.type("resume").awaitOut("There is no unfinished game");
        one.type("a2").awaitOut("Black to move");
        one.kill();

        other.type("resume", "moves").awaitOut("^a1 a2$");
        other.type("games", "resume 1", "moves").awaitOut("^b1$");
    }

    /** A file in the folder's place stops root as well, which permissions would not. */
    @Test
    void aHomeThatCannotBeWrittenIsReportedOnceAndPlayGoesOn() throws Exception {
        Files.createFile(product.home());

        Run run = product.start("play", "--white", "patterns")
                .type("h8", "sound off", "a1", "new", "h8", "resign")
                .finish();

        assertThat(run.exitStatus()).isZero();
        assertThat(run.out()).contains("White wins: Black resigned");
        assertThat(run.err().lines())
                .singleElement()
                .asString()
                .contains(product.home().toString());
    }
}
