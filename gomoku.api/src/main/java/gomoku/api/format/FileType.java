package gomoku.api.format;

import gomoku.api.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A kind of file, as a file dialog lists it. It holds no plug-in's objects. */
public final class FileType {
    /** What can be done with files of a type. Later releases may add to these. */
    public enum Ability {
        /** They can be opened. */
        READ,
        /** They can be written. */
        WRITE,
        /** One file can hold more than one game. */
        SEVERAL_GAMES
    }

    private final Text name;
    private final List<String> extensions;
    private final Set<Ability> abilities;

    private FileType(Text name, List<String> extensions, Set<Ability> abilities) {
        this.name = name;
        this.extensions = extensions;
        this.abilities = abilities;
    }

    /** A type with at least one extension, in lower case and without the dot. */
    public static FileType of(String name, List<String> extensions, Ability... abilities) {
        return of(Text.verbatim(name), extensions, abilities);
    }

    /** The same, with a name that follows the language. */
    public static FileType of(Text name, List<String> extensions, Ability... abilities) {
        if (extensions.isEmpty()) {
            throw new IllegalArgumentException(name + " needs an extension");
        }
        return new FileType(name, List.copyOf(extensions), Set.copyOf(List.of(abilities)));
    }

    /** What a file dialog calls the type. */
    public String name() {
        return name.toString();
    }

    /** In lower case and without the dot, the usual one first. */
    public List<String> extensions() {
        return extensions;
    }

    /** Whether such files can be opened. */
    public boolean canRead() {
        return abilities.contains(Ability.READ);
    }

    /** A type that can be written and not read, such as a picture, is an export and does not save the game. */
    public boolean canWrite() {
        return abilities.contains(Ability.WRITE);
    }

    /** Whether one file can hold more than one game. */
    public boolean holdsSeveral() {
        return abilities.contains(Ability.SEVERAL_GAMES);
    }

    /** Whether the name ends in one of the extensions, in either case. */
    public boolean suits(String fileName) {
        String lower = fileName.toLowerCase(Locale.ROOT);
        return extensions.stream().anyMatch(extension -> lower.endsWith("." + extension));
    }

    @Override
    public String toString() {
        return name + " (." + String.join(", .", extensions) + ")";
    }
}
