package gomoku.support.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import gomoku.api.text.Text;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the fields of stored JSON. Whatever is missing or of the wrong kind throws a {@link RuntimeException}. */
public final class Json {
    private static final Pattern PLACE = Pattern.compile("line (\\d+) column (\\d+)");

    private Json() {}

    public static JsonObject parse(String text) {
        return JsonParser.parseString(text).getAsJsonObject();
    }

    /** A null counts as absent. */
    public static Optional<JsonElement> optional(JsonObject object, String name) {
        return Optional.ofNullable(object.get(name)).filter(value -> !value.isJsonNull());
    }

    public static JsonElement required(JsonObject object, String name) {
        return optional(object, name).orElseThrow(() -> new JsonParseException("\"" + name + "\" is missing"));
    }

    public static String text(JsonObject object, String name) {
        return required(object, name).getAsString();
    }

    public static long number(JsonObject object, String name) {
        return required(object, name).getAsLong();
    }

    public static int count(JsonObject object, String name) {
        long number = number(object, name);
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw new JsonParseException("\"" + name + "\" cannot be " + number);
        }
        return (int) number;
    }

    public static boolean flag(JsonObject object, String name) {
        return optional(object, name).map(JsonElement::getAsBoolean).orElse(false);
    }

    public static JsonObject object(JsonObject object, String name) {
        return required(object, name).getAsJsonObject();
    }

    /** The elements of an array; none if it is absent. */
    public static <T> List<T> list(JsonObject object, String name, Function<JsonElement, T> reader) {
        return optional(object, name).stream()
                .flatMap(array -> array.getAsJsonArray().asList().stream())
                .map(reader)
                .toList();
    }

    /** The members of an object, each as text; none if it is absent. */
    public static Map<String, String> textsByName(JsonObject object, String name) {
        return optional(object, name).stream()
                .flatMap(members -> members.getAsJsonObject().entrySet().stream())
                .collect(Collectors.toMap(
                        Map.Entry::getKey, member -> member.getValue().getAsString()));
    }

    public static JsonArray texts(Collection<?> values) {
        JsonArray array = new JsonArray();
        values.forEach(value -> array.add(value.toString()));
        return array;
    }

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static <E extends Enum<E>> E constant(Class<E> type, JsonElement word) {
        return Enum.valueOf(type, word.getAsString().toUpperCase(Locale.ROOT));
    }

    /** What was wrong, without the parser's advice to programmers. */
    public static Text complaint(RuntimeException failure, boolean ofOneLine) {
        String message = String.valueOf(failure.getMessage());
        Matcher place = PLACE.matcher(message);
        if (place.find()) {
            return ofOneLine
                    ? Text.of("it is not valid JSON at column {0}", place.group(2))
                    : Text.of("it is not valid JSON at line {0} column {1}", place.group(1), place.group(2));
        }
        return failure instanceof JsonParseException ? Text.verbatim(message) : Text.of("a value is of the wrong kind");
    }
}
