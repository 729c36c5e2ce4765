package gomoku.api.text;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;

/** The translations of one package, read on first use. It holds the package's code weakly, so bundles can unload. */
final class Catalogue {
    private static final Map<Package, Catalogue> BY_PACKAGE = Collections.synchronizedMap(new WeakHashMap<>());

    private final WeakReference<Class<?>> owner;
    private final Map<Language, Map<String, String>> translations = new ConcurrentHashMap<>();

    private Catalogue(Class<?> owner) {
        this.owner = new WeakReference<>(owner);
    }

    static Catalogue of(Class<?> caller) {
        Catalogue fresh = new Catalogue(caller);
        return Objects.requireNonNullElse(BY_PACKAGE.putIfAbsent(caller.getPackage(), fresh), fresh);
    }

    String find(Language language, String key, String otherwise) {
        return language.equals(Language.ENGLISH)
                ? otherwise
                : translations.computeIfAbsent(language, this::read).getOrDefault(key, otherwise);
    }

    private Map<String, String> read(Language language) {
        Class<?> type = owner.get();
        try (InputStream file = type == null ? null : type.getResourceAsStream(language.id() + ".po")) {
            return file == null ? Map.of() : PoFile.parse(new String(file.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException | IllegalStateException bundleIsGone) {
            return Map.of();
        }
    }
}
