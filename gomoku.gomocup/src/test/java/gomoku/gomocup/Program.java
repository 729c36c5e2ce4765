package gomoku.gomocup;

import gomoku.ai.basic.PatternsAi;
import gomoku.engine.Standalone;
import gomoku.rules.gomoku.Caro;
import gomoku.rules.gomoku.CaroExact;
import gomoku.rules.gomoku.Freestyle;
import gomoku.rules.gomoku.Standard;
import gomoku.rules.openings.Soosyrv8;
import gomoku.rules.openings.Swap2;
import gomoku.rules.renju.Renju;
import java.nio.file.Path;

/** The real services, without a framework. */
public final class Program {
    private Program() {}

    public static Standalone in(Path home) {
        Standalone program = new Standalone(home);
        program.add(new Freestyle());
        program.add(new Standard());
        program.add(new Renju());
        program.add(new Caro());
        program.add(new CaroExact());
        program.add(new Swap2());
        program.add(new Soosyrv8());
        program.add(new PatternsAi());
        return program;
    }
}
