package gomoku.runtime.product;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import gomoku.testkit.Await;
import gomoku.testkit.product.Examples;
import gomoku.testkit.product.Run;
import gomoku.testkit.product.ScriptedAi;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Play on a real pseudo-terminal, which util-linux's {@code script} provides. */
class TerminalPlayTest extends WithProduct {
    private static final String UP = "\033OA";
    private static final String BACKSPACE = "\177";
    private static final String CTRL_C = "\003";

    @Test
    void linesCanBeEditedAndRecalledAndAFoulIsConfirmed() throws Exception {
        Run run = onTerminal("play --white human --rule renju g8a1i8a2h7a3h9o1");
        run.awaitOut("48;5;179m");

        type(run, "h9" + BACKSPACE + "8").awaitOut("Play it anyway");
        type(run, "no").awaitOut("Black to move");
        type(run, "mov\t").awaitOut("g8 a1 i8 a2 h7 a3 h9 o1");
        type(run, UP + UP + UP).awaitOut("Play it anyway");
        type(run, "yes").awaitOut("White wins");
        type(run, "no");

        assertThat(run.exitStatus()).isZero();
    }

    @Test
    void aForbiddenPointThatTheRulesRefuseIsNotCalledALoss() throws Exception {
        Examples.drop("ninuki", product, product.plugins());
        Run run = onTerminal("play --white human --rule ninuki g8a1i8a2h7a3h9o1");
        run.awaitOut("Black to move");

        type(run, "h8").awaitOut("h8 would give Black two open threes");

        assertThat(run.out()).doesNotContain("Play it anyway");
    }

    @Test
    void aMoveIsTakenBackWhileTheComputerThinksAndTheGameIsOfferedAtTheNextStart() throws Exception {
        ScriptedAi.jar("guest", "1.0.0", ScriptedAi.UNTIL_STOPPED)
                .writeTo(product.plugins().resolve("guest.jar"));
        Run run = onTerminal("play --white guest --move-time 1h");

        type(run, "h8").awaitOut("is thinking");
        type(run, "undo").awaitOut("Taken back: h8");
        type(run, "c3").awaitOut("plays c3");
        type(run, CTRL_C);
        assertThat(run.exitStatus()).isZero();

        Run next = onTerminal("");
        next.awaitOut("Resume it");
        type(next, "yes").awaitOut("Scripted guest is thinking");
        type(next, "moves").awaitOut("c3");
    }

    @Test
    void aHostWhoPressesCtrlCKeepsTheGameAndAScriptWaitsOnlyForTheGracePeriod() throws Exception {
        Run host = onTerminal("host --bind 127.0.0.1 --port 0 --code sesame --grace 0");
        Run guest = product.start("join", host.awaitOut("127.0.0.1:\\d+(?= )").group(), "--code", "sesame");
        host.awaitOut("Black to move");
        type(host, "h8").awaitOut("plays h8");

        type(host, CTRL_C).awaitOut("Your seat is kept");

        guest.awaitOut("Type claim");
        assertThat(guest.finish().exitStatus()).isZero();

        assertThat(host.exitStatus()).isZero();
        Run again = product.start("host", "--bind", "127.0.0.1").finish();
        assertThat(again.exitStatus()).isZero();
        assertThat(again.out()).containsSubsequence("Hosting again", "1 move", "Your seat is kept");
    }

    private Run onTerminal(String arguments) throws IOException {
        assumeTrue(System.getProperty("os.name").equals("Linux"), "This script command is Linux's");
        product.with("TERM", "xterm-256color")
                .with("NO_COLOR", "")
                .with("SHELL", "/bin/sh")
                .with("LAUNCHER", product.launcher("gomoku").toString());
        // A build that was started in the background ignores Ctrl-C, and so would its children.
        return product.launch(
                Path.of("script"),
                "-qec",
                "stty cols 100 rows 40; exec env --default-signal=INT \"$LAUNCHER\" " + arguments,
                "/dev/null");
    }

    /** Keys that come before the prompt would be edited by the terminal's driver, and not by the program. */
    private static Run type(Run run, String keys) throws IOException {
        Await.until(
                "the prompt",
                run::out,
                screen -> screen.replaceAll("\033[^a-zA-Z=]*[a-zA-Z=]", "")
                        .stripTrailing()
                        .endsWith(">"));
        return run.type(keys);
    }
}
