package gomoku.records;

import static gomoku.api.text.Text.tr;
import static gomoku.api.text.Text.trn;

import gomoku.api.Ruling;
import gomoku.api.app.Notices;
import gomoku.api.app.Settings;
import gomoku.api.format.EarlierVersion;
import gomoku.api.format.FileType;
import gomoku.api.format.FormatException;
import gomoku.api.format.LoadedGame;
import gomoku.api.format.PendingSave;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.RecordFormat;
import gomoku.api.format.Records;
import gomoku.api.record.GameRecord;
import gomoku.api.rules.BoardService;
import gomoku.records.contest.ContestFormat;
import gomoku.records.database.BdtFormat;
import gomoku.records.database.RenjuOfflineFormat;
import gomoku.records.database.RifFormat;
import gomoku.records.diagram.TextDiagramFormat;
import gomoku.records.link.LinkFormat;
import gomoku.records.movelist.MoveListFormat;
import gomoku.records.movelist.ResultListFormat;
import gomoku.records.picture.PngFormat;
import gomoku.records.picture.SvgFormat;
import gomoku.records.piskvork.PsqFormat;
import gomoku.records.piskvork.RecFormat;
import gomoku.records.playok.PlayOkFormat;
import gomoku.records.renlib.LibFormat;
import gomoku.records.renlib.PosFormat;
import gomoku.records.sgf.SgfFormat;
import gomoku.records.text.Words;
import gomoku.records.tree.Limits;
import gomoku.records.yixin.SavFormat;
import gomoku.support.Printable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;

/** Opens and saves games through whichever formats are installed. */
@Component
public final class RecordService implements Records {
    private final BoardService boards;
    private final FormatRegistry formats = new FormatRegistry();
    private final Optional<Notices> notices;

    private final SafeWriter writer;

    @Activate
    public RecordService(@Reference BoardService boards, @Reference Settings settings, @Reference Notices notices) {
        this(boards, new SafeWriter(Optional.of(settings.home()), notices::warn), Optional.of(notices));
    }

    private RecordService(BoardService boards, SafeWriter writer, Optional<Notices> notices) {
        this.notices = notices;
        this.boards = boards;
        this.writer = writer;
    }

    /** The service with this bundle's formats, for use outside a framework. It keeps no earlier versions. */
    public static RecordService standalone(BoardService boards) {
        return new RecordService(boards, new SafeWriter(Optional.empty(), warning -> {}), Optional.empty())
                .withOwnFormats();
    }

    RecordService withOwnFormats() {
        Stream.of(
                        new SgfFormat(),
                        new PsqFormat(),
                        new RecFormat(),
                        new LibFormat(),
                        new PosFormat(),
                        new MoveListFormat(),
                        new ResultListFormat(),
                        new LinkFormat(),
                        new PlayOkFormat(),
                        new RifFormat(),
                        new RenjuOfflineFormat(),
                        new BdtFormat(),
                        new SavFormat(),
                        new ContestFormat(),
                        new TextDiagramFormat(),
                        new PngFormat(boards),
                        new SvgFormat(boards))
                .forEach(this::addFormat);
        return this;
    }

    @Reference(cardinality = ReferenceCardinality.MULTIPLE, policy = ReferencePolicy.DYNAMIC)
    public void addFormat(RecordFormat format) {
        formats.add(format, reason -> notices.ifPresent(user -> user.warn(reason)));
    }

    public void removeFormat(RecordFormat format) {
        formats.remove(format).ifPresent(reason -> notices.ifPresent(user -> user.withdraw(reason)));
    }

    @Override
    public List<FileType> types() {
        return formats.types();
    }

    @Override
    public Ruling<List<LoadedGame>> read(Path file, ReadOptions options) {
        return attempt(file.toString(), () -> {
            byte[] bytes = Disk.read(file);
            return FiledGame.allOf(file, OpenedFile.checksum(bytes), options, load(nameOf(file), bytes, options));
        });
    }

    @Override
    public Ruling<List<LoadedGame>> readText(String text, ReadOptions options) {
        // The byte-order mark overrules any character set that the text declares.
        byte[] bytes = (text.isBlank() ? "" : "\uFEFF" + text).getBytes(StandardCharsets.UTF_8);
        return attempt(tr("The text"), () -> List.copyOf(load("", bytes, options)));
    }

    @Override
    public Ruling<List<String>> leftOut(List<GameRecord> games, Path file) {
        return attempt(file.toString(), () -> losses(formats.writerOf(nameOf(file)), games));
    }

    @Override
    public Ruling<List<String>> write(List<GameRecord> games, Path file) {
        return attempt(file.toString(), () -> {
            RecordFormat format = formats.writerOf(nameOf(file));
            List<String> losses = losses(format, games);
            writer.replace(file, out -> format.write(held(format, games), out));
            return losses;
        });
    }

    @Override
    public Ruling<PendingSave> prepareSave(GameRecord game, RecordFile file) {
        SavePlanner planner = new SavePlanner(formats, this::load, game, file);
        return attempt(file.path().toString(), () -> PlannedSave.of(game, file.path(), planner, writer));
    }

    @Override
    public List<EarlierVersion> earlierVersions() {
        return writer.versions();
    }

    @Override
    public Ruling<Path> restore(EarlierVersion version) {
        return attempt(version.file().toString(), () -> {
            writer.replace(version.file(), out -> Files.copy(version.copy(), out));
            return version.file();
        });
    }

    @Override
    public String moveList(GameRecord game) {
        return MoveListFormat.text(game);
    }

    private List<CheckedGame> load(String name, byte[] bytes, ReadOptions options) throws FormatException {
        Limits.checkBytes(bytes.length);
        ReadProgress progress = new ReadProgress(options);
        progress.parsed(0);
        List<FoundGame> found = new GameFinder(formats, options, progress).find(name, bytes);
        GameValidator validator = new GameValidator(boards, options);
        List<CheckedGame> games = found.size() == 1
                ? List.of(validator.validateAlone(found.get(0), progress))
                : found.stream()
                        .<CheckedGame>map(game -> new LazyGame(game, validator))
                        .toList();
        progress.replayed(1);
        return games;
    }

    private static List<GameRecord> held(RecordFormat format, List<GameRecord> games) throws FormatException {
        if (games.isEmpty()) {
            throw new FormatException(tr("There is no game to save."));
        }
        return format.type().holdsSeveral() ? games : games.subList(0, 1);
    }

    private static List<String> losses(RecordFormat format, List<GameRecord> games) throws FormatException {
        List<GameRecord> held = held(format, games);
        Set<String> lost = new LinkedHashSet<>();
        if (held.size() < games.size()) {
            lost.add(trn(games.size() - held.size(), "{0} more game", "{0} more games"));
        }
        // Going through a collection may mean replaying it.
        for (GameRecord game : FormatRegistry.keepsEverything(format) ? List.<GameRecord>of() : held) {
            lost.addAll(format.leftOut(game));
        }
        return leftOutSentence(format, lost);
    }

    static List<String> leftOutSentence(RecordFormat format, Collection<String> lost) {
        String extension = format.type().extensions().get(0);
        return lost.isEmpty()
                ? List.of()
                : List.of(tr(
                        "Left out, because a .{0} file cannot hold it: {1}.",
                        extension, Words.list(List.copyOf(lost))));
    }

    private static String nameOf(Path file) {
        return Objects.toString(file.getFileName(), "");
    }

    static <T> Ruling<T> attempt(String subject, Failures.Job<T> job) {
        Ruling<T> done = Failures.inWords(job);
        return done.isAccepted() ? done : Ruling.refused(Printable.line(tr("{0}: {1}", subject, done.refusal())));
    }
}
