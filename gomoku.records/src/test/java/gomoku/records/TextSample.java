package gomoku.records;

import gomoku.api.board.Colour;
import gomoku.api.board.Point;
import gomoku.api.rules.Action;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The text formats, each with a writer of its own that follows the format's description and shares no code with the reader. */
enum TextSample {
    MOVE_LIST("txt", true, games -> each(games, game -> game.words(" ") + " " + game.score() + "\n")),
    NUMBERED_LIST(
            "txt",
            true,
            games -> each(games, game -> numbered(List.of(game.words(" ").split(" "))) + game.score() + "\n")),
    RESULT_LIST("renju", true, games -> each(games, game -> game.winner().id() + " " + game.words(" ") + "\n")),
    PLAYOK("txt", true, games -> each(games, TextSample::playOk)),
    RIF("rif", true, games -> """
            <database version="1.0">
            <rules> <rule id="11" name="Gomoku - Swap 2" category="2" /> </rules>
            <players> <player id="1" name="Ann" surname="" /> <player id="2" name="Bob" surname="" /> </players>
            <games>
            %s</games> </database>
            """.formatted(each(
            games,
            game -> "<game rule=\"11\" black=\"1\" white=\"2\" bresult=\"%c\">\n<move>%s</move>\n</game>\n"
                    .formatted(game.score().charAt(0), game.words(" "))))),
    RENJU_OFFLINE(
            "xml",
            true,
            games -> "<games>\n"
                    + each(
                            games,
                            game ->
                                    "<game> <black>Ann</black> <white>Bob</white> <board>%s</board> <winner>%s</winner> </game>\n"
                                            .formatted(
                                                    game.words(" "),
                                                    game.winner().id()))
                    + "</games>\n"),
    BDT(
            "bdt",
            false,
            games -> each(
                    games,
                    game -> "2024,Club=[Ann,Bob,%s,%s,?,,]\n"
                            .formatted(
                                    game.winner() == Colour.BLACK ? "+" : "-",
                                    game.moves(
                                            point -> "%X%X".formatted(point.column() + 1, point.row() + 1),
                                            "00",
                                            "")))),
    CONTEST(
            "txt",
            true,
            games -> each(
                    games,
                    game -> "{[C5][Ann B][Bob W][%s手胜][2024.01.02 10:00 某地][CCGC];%s}\n"
                            .formatted(game.winner() == Colour.BLACK ? "先" : "后", contestMoves(game)))),
    SGF(
            "sgf",
            true,
            games -> each(
                    games,
                    game -> "(;GM[4] SZ[15] PB[Ann] PW[Bob] RE[%s+] %s)\n"
                            .formatted(game.winner() == Colour.BLACK ? "B" : "W", sgfMoves(game)))),
    SAV(
            "sav",
            true,
            games -> "15\n15\n%d\n%s\n"
                    .formatted(
                            games.get(0).actions().size(),
                            games.get(0).moves(point -> (14 - point.row()) + " " + point.column(), "-1 -1", "\n"))),
    PSQ(
            "psq",
            false,
            games -> "Piskvorky 15x15, 0:0, 0\n%s\n-1\n"
                    .formatted(games.get(0)
                            .moves(point -> (point.column() + 1) + "," + (15 - point.row()) + ",0", "", "\n"))),
    LINK("url", false, games -> each(games, game -> "https://www.gomocalc.com/#/" + game.words("") + "\n"));

    /** Stones too far apart for any line or foul, so that every rule accepts them. */
    record Game(List<Action> actions, Colour winner, int opening) {
        static Game random(Random random, boolean passes) {
            List<Action> points = new ArrayList<>();
            for (int i = 0; i < 225; i++) {
                if ((i % 15 + 5 * (i / 15)) % 7 == 1) {
                    points.add(Action.place(new Point(i % 15, i / 15)));
                }
            }
            Collections.shuffle(points, random);
            List<Action> actions = new ArrayList<>(points.subList(0, random.nextInt(8, 30)));
            if (passes && random.nextBoolean()) {
                actions.add(random.nextInt(5, actions.size() + 1), Action.PASS);
            }
            return new Game(actions, random.nextBoolean() ? Colour.BLACK : Colour.WHITE, random.nextInt(5));
        }

        String moves(Function<Point, String> stone, String pass, String between) {
            return actions.stream()
                    .map(move -> move.point().map(stone).orElse(pass))
                    .collect(Collectors.joining(between));
        }

        String words(String between) {
            return moves(Point::toString, "--", between);
        }

        String score() {
            return winner == Colour.BLACK ? "1-0" : "0-1";
        }
    }

    final String fileName;
    final boolean mayBeRewrapped;
    private final Function<List<Game>, String> writer;

    TextSample(String extension, boolean mayBeRewrapped, Function<List<Game>, String> writer) {
        this.fileName = "sample." + extension;
        this.mayBeRewrapped = mayBeRewrapped;
        this.writer = writer;
    }

    List<Game> games(Random random, int most) {
        int count = this == SAV || this == PSQ ? 1 : random.nextInt(1, most + 1);
        return Stream.generate(() -> Game.random(random, this != PSQ))
                .limit(count)
                .toList();
    }

    String write(List<Game> games) {
        return writer.apply(games);
    }

    boolean hasResults() {
        return this != SAV && this != PSQ && this != LINK;
    }

    boolean hasNames() {
        return Set.of(PLAYOK, RIF, RENJU_OFFLINE, BDT, CONTEST, SGF).contains(this);
    }

    private static String each(List<Game> games, Function<Game, String> text) {
        return games.stream().map(text).collect(Collectors.joining());
    }

    private static String numbered(List<String> words) {
        return IntStream.range(0, words.size())
                .mapToObj(i -> (i % 2 == 0 ? (i / 2 + 1) + ". " : "") + words.get(i) + " ")
                .collect(Collectors.joining());
    }

    /** Ann ends with Black, whichever seat she has. */
    private static String playOk(Game game) {
        List<String> words = new ArrayList<>(List.of(game.words(" ").split(" ")));
        List<String> choices = List.of("black", "white --", "-- white --", "-- black", "");
        words.addAll(
                game.opening() < 2 ? 3 : 5,
                Stream.of(choices.get(game.opening()).split(" "))
                        .filter(word -> !word.isEmpty())
                        .toList());
        boolean swapped = game.opening() == 0 || game.opening() == 2;
        String score = swapped == (game.winner() == Colour.BLACK) ? "0-1" : "1-0";
        return "[Site \"PlayOK\"]\n[Black \"%s\"]\n[White \"%s\"]\n[Result \"%s\"]\n[GameType \"61,15\"]\n\n%s%s\n\n"
                .formatted(swapped ? "Bob" : "Ann", swapped ? "Ann" : "Bob", score, numbered(words), score);
    }

    private static String contestMoves(Game game) {
        return coloured(game, "%s(%s)", point -> "%c,%d".formatted('A' + point.column(), point.row() + 1), "PASS", ";");
    }

    private static String sgfMoves(Game game) {
        return coloured(game, ";%s[%s]", point -> "%c%c".formatted('a' + point.column(), 'o' - point.row()), "", " ");
    }

    private static String coloured(Game game, String form, Function<Point, String> stone, String pass, String between) {
        return IntStream.range(0, game.actions().size())
                .mapToObj(i -> form.formatted(
                        i % 2 == 0 ? "B" : "W",
                        game.actions().get(i).point().map(stone).orElse(pass)))
                .collect(Collectors.joining(between));
    }
}
