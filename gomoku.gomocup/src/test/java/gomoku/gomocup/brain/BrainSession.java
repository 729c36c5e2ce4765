package gomoku.gomocup.brain;

import static org.junit.jupiter.api.Assertions.assertEquals;

import gomoku.api.cli.Command;
import gomoku.api.cli.Invocation;
import gomoku.api.game.GameSettings;
import gomoku.engine.Standalone;
import gomoku.testkit.Await;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;

/** One run of the brain command, on pipes. */
final class BrainSession implements Invocation {
    private final PipedOutputStream commands = new PipedOutputStream();
    private final PipedInputStream in = new PipedInputStream(commands, 1 << 20);
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final FutureTask<Integer> run;
    private final String ai;

    BrainSession(Standalone program, String ai) throws IOException {
        this.ai = ai;
        BrainCommand command = new BrainCommand("1.2.3", program.catalog(), program.boards(), program.aiRunner());
        run = new FutureTask<>(() -> command.run(this));
        new Thread(run, "brain").start();
    }

    /** Sends the lines, which semicolons separate, all at once. */
    BrainSession send(String script) throws IOException {
        commands.write((script.replace(";", "\r\n") + "\r\n").getBytes(StandardCharsets.UTF_8));
        commands.flush();
        return this;
    }

    List<String> awaitReplies(int count) {
        return Await.until(count + " replies", this::replies, replies -> replies.size() >= count);
    }

    /** Ends the input, and returns every reply. */
    List<String> finish() throws Exception {
        commands.close();
        assertEquals(Command.SUCCESS, exitStatus());
        return replies();
    }

    int exitStatus() throws Exception {
        return run.get(Await.PATIENCE.toSeconds(), TimeUnit.SECONDS);
    }

    List<String> lines() {
        String text = out.toString(StandardCharsets.UTF_8);
        return text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
    }

    private List<String> replies() {
        return lines().stream().filter(line -> !line.startsWith("MESSAGE ")).toList();
    }

    @Override
    public List<String> arguments() {
        return List.of();
    }

    @Override
    public List<String> values(String option) {
        return option.equals("ai") ? List.of(ai) : List.of();
    }

    @Override
    public GameSettings settings() {
        return GameSettings.builder().build();
    }

    @Override
    public InputStream in() {
        return in;
    }

    @Override
    public PrintStream out() {
        return new PrintStream(out, true, StandardCharsets.UTF_8);
    }

    @Override
    public PrintStream err() {
        throw new AssertionError("The brain has nothing to say outside the protocol");
    }

    @Override
    public void printJson(Map<String, ?> fields) {
        throw new AssertionError("JSON is no part of the protocol");
    }
}
