package gomoku.engine.store;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import gomoku.api.text.Text;
import gomoku.support.AtomicFiles;
import gomoku.support.Encodings;
import gomoku.support.FileErrors;
import gomoku.support.LockedFile;
import gomoku.support.json.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The file settings.json. Only changes are written, so that two instances keep each other's. */
final class SettingsFile {
    private static final int VERSION = 1;
    private static final long LARGEST = 16 << 20;

    private final Home home;
    private final Path file;

    SettingsFile(Home home) {
        this.home = home;
        file = home.folder().resolve("settings.json");
    }

    Map<String, String> load() {
        try {
            return read();
        } catch (UnreadableException e) {
            Text fate = e.isNewer()
                    ? Text.of("it is left as it is")
                    : Text.of("the next change sets it aside as settings.damaged");
            home.warn(Text.of("{0} {1}. The default settings are used, and {2}.", file, e.problem(), fate));
        } catch (IOException e) {
            home.warn(Text.of("{0} cannot be read: {1}. The default settings are used.", file, FileErrors.cause(e)));
        }
        return Map.of();
    }

    /** What the file holds now. Empty if that cannot be told, which {@link #load} has reported or will. */
    Optional<Map<String, String>> reread() {
        try {
            return Optional.of(read());
        } catch (IOException | UnreadableException e) {
            return Optional.empty();
        }
    }

    /** Returns whether the changes are dealt with, or should be tried again. */
    boolean merge(Map<String, Optional<String>> changes) {
        try {
            LockedFile lock = LockedFile.lock(file.resolveSibling("settings.lock"));
            try (lock) {
                mergeLocked(changes);
            }
            home.outage().succeeded(Outage.Victim.SETTINGS);
            return true;
        } catch (IOException e) {
            home.outage().failed(Outage.Victim.SETTINGS, e);
            return false;
        }
    }

    private void mergeLocked(Map<String, Optional<String>> changes) throws IOException {
        Map<String, String> values = new TreeMap<>();
        try {
            values.putAll(read());
        } catch (UnreadableException e) {
            if (e.isNewer()) {
                return;
            }
            Files.move(file, file.resolveSibling("settings.damaged"), StandardCopyOption.REPLACE_EXISTING);
        }
        changes.forEach((key, value) -> value.ifPresentOrElse(text -> values.put(key, text), () -> values.remove(key)));
        write(values);
    }

    private Map<String, String> read() throws IOException, UnreadableException {
        if (!Files.isRegularFile(file) || Files.size(file) == 0) {
            return Map.of();
        }
        if (Files.size(file) > LARGEST) {
            throw UnreadableException.damaged(Text.of("it is larger than 16 MB"));
        }
        String text = Encodings.decode(Files.readAllBytes(file), Optional.of(StandardCharsets.UTF_8));
        try {
            JsonObject root = Json.parse(text);
            UnreadableException.checkVersion(Json.number(root, "version"), VERSION);
            Map<String, String> values = new HashMap<>();
            Json.object(root, "values").asMap().forEach((key, value) -> values.put(key, value.getAsString()));
            return values;
        } catch (RuntimeException malformed) {
            throw UnreadableException.damaged(Json.complaint(malformed, false));
        }
    }

    private void write(Map<String, String> values) throws IOException {
        JsonObject entries = new JsonObject();
        values.forEach(entries::addProperty);
        JsonObject root = new JsonObject();
        root.addProperty("version", VERSION);
        root.add("values", entries);
        String text = new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(root) + "\n";
        AtomicFiles.writeString(file, text);
    }
}
