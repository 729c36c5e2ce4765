package gomoku.lab.network;

import gomoku.ai.minimax.board.LineFeatures;
import gomoku.ai.minimax.eval.Evaluation;
import gomoku.ai.minimax.network.NetworkFile;
import gomoku.lab.selfplay.TrainingData;
import gomoku.lab.selfplay.TrainingPosition;
import gomoku.lab.selfplay.Variant;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;

/** Trains a network on training positions, and reports its errors on every so many rounds of games, which it never learns from. */
final class Training {
    private static final int BATCH = 1024;
    private static final int WARM_UP_STEPS = 100;
    private static final int HELD_EVERY = 25;

    private final Learner learner;
    private final Pass pass;
    private final PrintStream log;
    private final int source;
    private final List<Sample> training = new ArrayList<>();
    private final List<Sample> held = new ArrayList<>();

    Training(Variant variant, NetworkFile start, List<Path> files, PrintStream log) throws IOException {
        this.log = log;
        source = Objects.hash(variant.name(), Arrays.hashCode(start.bytes()));
        log.printf(Locale.ROOT, "Reading %d rounds%n", files.size());
        var evaluation = new Evaluation(variant.rules());
        var features = new LineFeatures(evaluation.patterns());
        learner = new Learner(features, start, variant.sides());
        pass = new Pass(learner);
        var makers = new HashMap<Integer, Sample.Maker>();
        for (int i = 0; i < files.size(); i++) {
            List<Sample> samples = (files.size() - 1 - i) % HELD_EVERY == 1 ? held : training;
            for (TrainingPosition position : TrainingData.read(files.get(i))) {
                samples.add(makers.computeIfAbsent(position.size, size -> new Sample.Maker(evaluation, features, size))
                        .of(position));
            }
        }
        if (held.isEmpty()) {
            throw new IOException("Training needs at least two rounds of lessons.");
        }
        log.printf(Locale.ROOT, "%d positions to learn from, %d held back%n", training.size(), held.size());
    }

    /** Saves its state after each epoch, and goes on from there if it finds that file. */
    NetworkFile run(int epochs, double rate, long seed, Path checkpoint) throws IOException {
        int plan = Objects.hash(source, training.size(), epochs, rate, seed);
        int done = Files.exists(checkpoint) ? resume(checkpoint, plan) : 0;
        report(done, epochs);
        while (done < epochs) {
            learn(done++, epochs, rate, seed);
            save(done, checkpoint, plan);
            report(done, epochs);
        }
        return learner.quantised();
    }

    /** One epoch. The rate rises over the first steps, and then falls to nothing at the end of the last epoch. */
    private void learn(int epoch, int epochs, double rate, long seed) {
        var order = new ArrayList<>(training);
        Collections.shuffle(order, new Random(seed + epoch));
        int steps = (order.size() + BATCH - 1) / BATCH;
        for (int step = 0; step < steps; step++) {
            for (Sample sample : order.subList(step * BATCH, Math.min(order.size(), (step + 1) * BATCH))) {
                pass.forwards(sample);
                pass.backwards(sample);
            }
            double taken = (double) epoch * steps + step;
            learner.step((float) (rate * Math.min(1, (taken + 1) / WARM_UP_STEPS) * (1 - taken / epochs / steps)));
        }
    }

    /** Cross-entropies. That of the results leaves out their own entropy, so a perfect fit gives 0. */
    private void report(int done, int epochs) {
        double results = 0;
        double moves = 0;
        int chosen = 0;
        for (Sample sample : held) {
            pass.forwards(sample);
            results += divergence(sample.result, pass.winRate()) + divergence(1 - sample.result, 1 - pass.winRate());
            if (sample.chosen >= 0) {
                moves -= Math.log(pass.chance(sample.chosen));
                chosen++;
            }
        }
        log.printf(
                Locale.ROOT,
                "Epoch %d of %d: results %.4f, moves %.4f%n",
                done,
                epochs,
                results / held.size(),
                moves / chosen);
    }

    private static double divergence(double wanted, double found) {
        return wanted == 0 ? 0 : wanted * Math.log(wanted / Math.max(found, 1e-7));
    }

    private void save(int done, Path checkpoint, int plan) throws IOException {
        Path draft = checkpoint.resolveSibling(checkpoint.getFileName() + ".part");
        try (var out = new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(draft)))) {
            out.writeInt(plan);
            out.writeInt(done);
            learner.save(out);
        }
        Files.move(draft, checkpoint, StandardCopyOption.ATOMIC_MOVE);
    }

    private int resume(Path checkpoint, int plan) throws IOException {
        try (var in = new DataInputStream(new BufferedInputStream(Files.newInputStream(checkpoint)))) {
            if (in.readInt() != plan) {
                throw new IOException(
                        checkpoint + " is from a run with other arguments or lessons. Delete it to start afresh.");
            }
            int done = in.readInt();
            learner.restore(in);
            return done;
        } catch (EOFException e) {
            throw new IOException(checkpoint + " is cut short. Delete it to start afresh.", e);
        }
    }
}
