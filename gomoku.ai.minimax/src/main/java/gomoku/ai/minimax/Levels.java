package gomoku.ai.minimax;

import gomoku.ai.minimax.play.Level;
import gomoku.api.ai.AiProvider;
import java.util.Optional;
import org.osgi.service.component.annotations.Component;

/** Publishes {@code minimax:1} to {@code minimax:8}. A service is a class, so each level has one. */
public final class Levels {
    private Levels() {}

    @Component(service = AiProvider.class)
    public static final class Beginner extends LevelAi {
        public Beginner() {
            super(Level.BEGINNER);
        }
    }

    @Component(service = AiProvider.class)
    public static final class Novice extends LevelAi {
        public Novice() {
            super(Level.NOVICE);
        }
    }

    @Component(service = AiProvider.class)
    public static final class Casual extends LevelAi {
        public Casual() {
            super(Level.CASUAL);
        }
    }

    @Component(service = AiProvider.class)
    public static final class Amateur extends LevelAi {
        public Amateur() {
            super(Level.AMATEUR);
        }
    }

    @Component(service = AiProvider.class)
    public static final class Club extends LevelAi {
        public Club() {
            super(Level.CLUB);
        }
    }

    @Component(service = AiProvider.class)
    public static final class Expert extends LevelAi {
        public Expert() {
            super(Level.EXPERT);
        }
    }

    @Component(service = AiProvider.class)
    public static final class Master extends LevelAi {
        public Master() {
            super(Level.MASTER);
        }
    }

    @Component(service = AiProvider.class)
    public static final class Champion extends LevelAi {
        public Champion() {
            super(Level.CHAMPION);
        }

        @Override
        public Optional<String> aliasOf() {
            return Optional.of("minimax");
        }
    }
}
