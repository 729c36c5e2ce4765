package gomoku.records;

import static gomoku.api.text.Text.tr;

import gomoku.api.Ruling;
import gomoku.api.format.FormatException;
import gomoku.api.format.ReadOptions;
import gomoku.api.format.RecordFile;
import gomoku.api.format.RecordFormat;
import gomoku.api.record.GameRecord;
import gomoku.records.OpenedFile.Place;
import gomoku.records.sgf.SgfCollection;
import gomoku.support.FileErrors;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Works out what one file is to hold once one game is saved to it. No other game of the file is ever dropped. */
final class SavePlanner {
    /** Finds the games in a file's content. */
    @FunctionalInterface
    interface Loader {
        List<CheckedGame> load(String name, byte[] content, ReadOptions options) throws FormatException;
    }

    /** The new content, and what the user should hear first. {@code place} is the game's in it. */
    record Plan(byte[] content, Place place, boolean replacesFile, List<String> cautions, List<String> leftOut) {}

    private final FormatRegistry formats;
    private final Loader loader;
    private final GameRecord game;
    private final RecordFile target;
    private final Optional<OpenedFile> own;
    private final ReadOptions options;
    private final List<String> cautions = new ArrayList<>();
    private List<String> leftOut = List.of();

    SavePlanner(FormatRegistry formats, Loader loader, GameRecord game, RecordFile target) {
        this.formats = formats;
        this.loader = loader;
        this.game = game;
        this.target = target;
        own = target instanceof OpenedFile opened ? Optional.of(opened) : Optional.empty();
        options = own.map(OpenedFile::options).orElse(ReadOptions.DEFAULTS);
    }

    ReadOptions options() {
        return options;
    }

    Plan forNewFile() throws FormatException {
        if (target.gameNumber().isPresent()) {
            cautions.add(tr("{0} is no longer there. Saving makes it anew, with this game alone.", target.name()));
        }
        return alone(false);
    }

    Plan over(byte[] old) throws FormatException {
        if (own.isEmpty()) {
            formats.writerOf(target.name());
            List<CheckedGame> games = gamesIn(old);
            return games.size() > 1 ? add(old, games) : alone(true);
        }
        OpenedFile opened = own.get();
        if (opened.checksum() == OpenedFile.checksum(old)) {
            return put(old, opened.place());
        }
        cautions.add(tr("{0} has changed since it was opened or saved here.", target.name()));
        List<CheckedGame> games = gamesIn(old);
        OptionalInt found = find(opened, games);
        boolean isCollection = games.size() > 1 || opened.place().count() > 1;
        if (isCollection && !games.isEmpty() && found.isEmpty()) {
            return add(old, games);
        }
        cautions.add(
                games.size() > 1
                        ? tr(
                                "Saving replaces game {0} there, and leaves the other games as they are now.",
                                found.getAsInt() + 1)
                        : tr("Saving replaces those changes."));
        return games.isEmpty()
                ? alone(false)
                : put(
                        old,
                        Place.of(
                                found.orElse(0),
                                games.stream().map(CheckedGame::archiveEntry).toList()));
    }

    private List<CheckedGame> gamesIn(byte[] content) {
        Ruling<List<CheckedGame>> games = Failures.inWords(() -> loader.load(target.name(), content, options));
        return games.isAccepted() ? games.value() : List.of();
    }

    /** The game where it was, or else the only one like it. */
    private static OptionalInt find(OpenedFile opened, List<CheckedGame> games) {
        int was = opened.place().index();
        if (was < games.size() && opened.game().matches(games.get(was))) {
            return OptionalInt.of(was);
        }
        int[] alike = IntStream.range(0, games.size())
                .filter(index -> opened.game().matches(games.get(index)))
                .limit(2)
                .toArray();
        return alike.length == 1 ? OptionalInt.of(alike[0]) : OptionalInt.empty();
    }

    private Plan alone(boolean replacesFile) throws FormatException {
        return plan(written(formats.writerOf(target.name())), Place.ALONE, replacesFile);
    }

    private Plan add(byte[] old, List<CheckedGame> games) throws FormatException {
        int count = games.size();
        cautions.add(
                tr("{0} holds other games, but not this one. Saving adds it as game {1}.", target.name(), count + 1));
        String entry = games.get(0).archiveEntry();
        if (!games.stream().map(CheckedGame::archiveEntry).allMatch(entry::equals)) {
            throw wouldDropOthers();
        }
        byte[] content = ArchiveEditor.edit(
                target.name(),
                old,
                entry,
                (name, bytes) -> spliced(readerOf(name, bytes), bytes, OptionalInt.empty())
                        .orElseThrow(SavePlanner::wouldDropOthers));
        return plan(content, new Place(count, count + 1, entry, 0, count + 1), false);
    }

    private Plan put(byte[] old, Place place) throws FormatException {
        byte[] content =
                ArchiveEditor.edit(target.name(), old, place.entry(), (name, bytes) -> updated(name, bytes, place));
        if (Arrays.equals(content, old)) {
            cautions.clear();
        }
        return plan(content, place, false);
    }

    private byte[] updated(String name, byte[] old, Place place) throws FormatException {
        OpenedFile.Omissions omissions = own.orElseThrow().omissions();
        List<String> lost = new ArrayList<>(omissions.ofGame());
        RecordFormat format = readerOf(name, old);
        Optional<byte[]> content = spliced(format, old, OptionalInt.of(place.index() - place.entryStart()));
        if (content.isEmpty()) {
            if (place.entryCount() > 1) {
                throw wouldDropOthers();
            }
            // An archive's warnings are about its other files, which stay.
            lost.addAll(place.entry().isEmpty() ? omissions.ofFile() : List.of());
            content = Optional.of(written(writable(format, name)));
        }
        if (!lost.isEmpty()) {
            cautions.add(tr(
                    "Saving keeps the game as it was read, and not what was left out then: {0}",
                    String.join(" ", lost)));
        }
        return content.get();
    }

    private RecordFormat writable(RecordFormat format, String name) throws FormatException {
        if (format.type().canWrite()) {
            return format;
        }
        if (formats.types().stream().noneMatch(type -> type.canWrite() && type.suits(name))) {
            throw new FormatException(tr(
                    "Its format, {0}, can be opened but not written. Save the game under another name.",
                    format.type()));
        }
        RecordFormat other = formats.writerOf(name);
        cautions.add(tr(
                "Saving changes its format from {0} to {1}.",
                format.type().name(), other.type().name()));
        return other;
    }

    private Optional<byte[]> spliced(RecordFormat format, byte[] old, OptionalInt index) throws FormatException {
        return FormatRegistry.keepsEverything(format)
                ? SgfCollection.put(old, options, index, new String(written(format), StandardCharsets.UTF_8))
                : Optional.empty();
    }

    private RecordFormat readerOf(String name, byte[] content) throws FormatException {
        return formats.readerOf(new FileReading(name, "", content, options, new ReadProgress(options)));
    }

    private byte[] written(RecordFormat format) throws FormatException {
        List<String> lost = new ArrayList<>(format.leftOut(game));
        if (own.isPresent()) {
            // The rule and the size that the file opened with are not lost by saving: it never held them.
            OpenedFile.Likeness was = own.get().game();
            lost.removeAll(
                    format.leftOut(GameRecord.builder(was.size(), was.ruleId()).build()));
        }
        leftOut = RecordService.leftOutSentence(format, lost);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            format.write(List.of(game), out);
        } catch (IOException e) {
            throw new FormatException(tr("It cannot be saved: {0}.", FileErrors.cause(e)));
        }
        return out.toByteArray();
    }

    private Plan plan(byte[] content, Place place, boolean replacesFile) {
        return new Plan(content, place, replacesFile, List.copyOf(cautions), leftOut);
    }

    private static FormatException wouldDropOthers() {
        return new FormatException(
                tr(
                        "It holds other games, and this one cannot be written into it without harming them. Save the game under another name."));
    }
}
