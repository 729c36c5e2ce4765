package gomoku.lab.network;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.ai.minimax.network.NetworkShape;
import gomoku.lab.selfplay.GameFiles;
import gomoku.lab.selfplay.SharedJob;
import gomoku.lab.selfplay.TrainingPosition;
import gomoku.lab.selfplay.Variant;
import gomoku.support.AtomicFiles;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;

/**
 * Trains a network on files of games, and reports its losses on a few files that it never learns from. The files are
 * streamed through a shuffle buffer, so the memory that it needs does not depend on their number.
 */
public final class Training {
    private static final int BATCH = 2048;
    private static final int WARM_UP_STEPS = 100;
    private static final int HELD_EVERY = 25;
    private static final int MOST_HELD_FILES = 20;
    private static final int NO_ALTERNATIVES = -1;

    /** Some 400,000 positions, of one and a half kilobytes each. */
    private static final int FILES_IN_THE_BUFFER = 64;

    /** How long and how fast to learn. The rate rises over the first steps, and then falls to nothing at the end. */
    public record Schedule(int epochs, double rate, long seed) {}

    private final Evaluation evaluation;
    private final LineFeatures features;
    private final Learner learner;
    private final Pass pass;
    private final Schedule schedule;
    private final PrintStream log;
    private final int plan;
    private final Map<Integer, PositionEncoder> encoders = new HashMap<>();
    private final List<Path> files = new ArrayList<>();
    private final List<Path> heldFiles = new ArrayList<>();
    private int steps;

    public Training(Variant variant, NetworkFile weights, List<Path> all, Schedule schedule, PrintStream log)
            throws IOException {
        if (all.size() < 2) {
            throw new IOException("Training needs at least two files of games.");
        }
        this.schedule = schedule;
        this.log = log;
        evaluation = new Evaluation(variant.rules());
        features = new LineFeatures(evaluation.patterns());
        learner = new Learner(features, weights, variant.sides());
        pass = new Pass(learner);
        int stride = Math.max(HELD_EVERY, (all.size() - 1) / MOST_HELD_FILES + 1);
        for (int i = 0; i < all.size(); i++) {
            (i % stride == 1 ? heldFiles : files).add(all.get(i));
        }
        plan = Objects.hash(
                variant.name(), Arrays.hashCode(weights.bytes()), GameFiles.checksum(all), schedule.toString());
    }

    /** Small random weights to start from. */
    public static NetworkFile untrained(NetworkShape shape, long seed) {
        return Learner.untrained(shape, seed);
    }

    /** Saves its state after each buffer, and goes on from there if it finds that file. */
    public NetworkFile run(Path checkpoint) throws IOException {
        int perEpoch = (files.size() - 1) / FILES_IN_THE_BUFFER + 1;
        int buffers = perEpoch * schedule.epochs();
        int done = Files.exists(checkpoint) ? resume(checkpoint) : 0;
        List<EncodedPosition> held = encode(heldFiles, NO_ALTERNATIVES);
        report(done / perEpoch, held);
        while (done < buffers) {
            var order = new ArrayList<>(files);
            Collections.shuffle(order, new Random(SharedJob.seed(schedule.seed(), done / perEpoch)));
            int part = done % perEpoch;
            learn(order.subList(part * order.size() / perEpoch, (part + 1) * order.size() / perEpoch), done, buffers);
            save(++done, checkpoint);
            if (done % perEpoch == 0) {
                report(done / perEpoch, held);
            }
        }
        return learner.quantised();
    }

    private void learn(List<Path> part, int buffer, int buffers) throws IOException {
        List<EncodedPosition> positions = encode(part, buffer * schedule.epochs() / buffers);
        Collections.shuffle(positions, new Random(SharedJob.seed(~schedule.seed(), buffer)));
        for (int from = 0; from < positions.size(); from += BATCH) {
            for (EncodedPosition position : positions.subList(from, Math.min(positions.size(), from + BATCH))) {
                pass.forwards(position);
                pass.backwards(position);
            }
            double progress = (buffer + (double) from / positions.size()) / buffers;
            learner.step((float) (schedule.rate() * Math.min(1, (double) ++steps / WARM_UP_STEPS) * (1 - progress)));
        }
    }

    /** Each position brings along the one after an alternative move, which is another in each epoch. */
    private List<EncodedPosition> encode(List<Path> part, int epoch) throws IOException {
        var encoded = new ArrayList<EncodedPosition>();
        for (Path file : part) {
            for (TrainingPosition position : GameFiles.positions(file)) {
                PositionEncoder encoder = encoders.computeIfAbsent(
                        position.size, size -> new PositionEncoder(evaluation, features, size));
                encoded.add(encoder.of(position));
                if (epoch != NO_ALTERNATIVES && !position.alternatives.isEmpty()) {
                    int choice = (epoch + position.history.length / 2) % position.alternatives.size();
                    encoder.after(position, position.alternatives.get(choice)).ifPresent(encoded::add);
                }
            }
        }
        return encoded;
    }

    /** The value's and the policy's losses are Kullback-Leibler divergences. For all three a perfect fit gives 0. */
    private void report(int epoch, List<EncodedPosition> held) {
        double value = 0;
        double policy = 0;
        double risk = 0;
        int choices = 0;
        for (EncodedPosition position : held) {
            pass.forwards(position);
            value += divergence(position.result, pass.winRate()) + divergence(1 - position.result, 1 - pass.winRate());
            risk += pass.riskLoss(position.logOdds - pass.score());
            for (int i = 0; i < position.targets.length; i++) {
                policy += divergence(position.targets[i], pass.chance(i));
            }
            choices += Math.min(1, position.targets.length);
        }
        log.printf(
                Locale.ROOT,
                "Epoch %d of %d: value loss %.4f, policy loss %.4f, risk loss %.4f, on %d positions%n",
                epoch,
                schedule.epochs(),
                value / held.size(),
                policy / choices,
                risk / held.size(),
                held.size());
    }

    private static double divergence(double wanted, double found) {
        return wanted == 0 ? 0 : wanted * Math.log(wanted / Math.max(found, 1e-7));
    }

    private void save(int done, Path checkpoint) throws IOException {
        AtomicFiles.write(checkpoint, stream -> {
            var out = new DataOutputStream(stream);
            out.writeInt(plan);
            out.writeInt(done);
            out.writeInt(steps);
            learner.save(out);
        });
    }

    private int resume(Path checkpoint) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(checkpoint)))) {
            if (in.readInt() != plan) {
                throw new IOException(
                        checkpoint + " is from a run with other arguments or games. Delete it to start afresh.");
            }
            int done = in.readInt();
            steps = in.readInt();
            learner.restore(in);
            return done;
        } catch (EOFException e) {
            throw new IOException(checkpoint + " is cut short. Delete it to start afresh.", e);
        }
    }
}
