package gomoku.net.wire;

import static gomoku.api.text.Text.tr;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.net.ProtocolException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One line of the protocol: a JSON object with a type. Its readers trust nothing, and clean all text. */
public final class Message {
    /** Goes up when an older program could no longer follow. New fields and types, which it ignores, do not count. */
    public static final int PROTOCOL = 1;

    private static final int LONGEST_TEXT = 600;

    private final JsonObject json;

    private Message(JsonObject json) {
        this.json = json;
    }

    public static Message of(String type) {
        return part().with("type", type);
    }

    /** An object inside a message. */
    static Message part() {
        return new Message(new JsonObject());
    }

    public static Message parse(String line) throws ProtocolException {
        try {
            if (JsonParser.parseString(line) instanceof JsonObject object) {
                return new Message(object);
            }
        } catch (JsonParseException malformed) {
            // Reported below, like JSON of another shape.
        }
        throw new ProtocolException(tr("a message is not a JSON object"));
    }

    public Message with(String name, String value) {
        json.addProperty(name, value);
        return this;
    }

    public Message with(String name, long value) {
        json.addProperty(name, value);
        return this;
    }

    public Message with(String name, boolean value) {
        json.addProperty(name, value);
        return this;
    }

    public Message with(String name, Enum<?> value) {
        return with(name, word(value));
    }

    Message with(String name, Message part) {
        json.add(name, part.json);
        return this;
    }

    Message withWords(String name, Collection<?> values) {
        JsonArray array = new JsonArray();
        values.forEach(value -> array.add(value.toString()));
        json.add(name, array);
        return this;
    }

    public String type() throws ProtocolException {
        return text("type");
    }

    public boolean has(String name) {
        return json.has(name);
    }

    public String text(String name) throws ProtocolException {
        return textOf(json.get(name), name);
    }

    public Optional<String> optionalText(String name) throws ProtocolException {
        return has(name) ? Optional.of(text(name)) : Optional.empty();
    }

    /** A whole number from 0 up. */
    public long number(String name) throws ProtocolException {
        if (json.get(name) instanceof JsonPrimitive value
                && value.isNumber()
                && value.getAsString().matches("[0-9]{1,12}")) {
            return value.getAsLong();
        }
        throw wrong(name);
    }

    public int count(String name) throws ProtocolException {
        return (int) Math.min(Integer.MAX_VALUE, number(name));
    }

    boolean flag(String name) {
        return json.get(name) instanceof JsonPrimitive value && value.isBoolean() && value.getAsBoolean();
    }

    public <E extends Enum<E>> E constant(String name, Class<E> type) throws ProtocolException {
        String word = text(name);
        return EnumSet.allOf(type).stream()
                .filter(constant -> word(constant).equals(word))
                .findAny()
                .orElseThrow(() -> wrong(name));
    }

    public <E extends Enum<E>> Optional<E> optionalConstant(String name, Class<E> type) throws ProtocolException {
        return has(name) ? Optional.of(constant(name, type)) : Optional.empty();
    }

    Message object(String name) throws ProtocolException {
        if (json.get(name) instanceof JsonObject object) {
            return new Message(object);
        }
        throw wrong(name);
    }

    Set<String> names() {
        return json.keySet();
    }

    <T> List<T> words(String name, Function<String, Optional<T>> reader) throws ProtocolException {
        if (!(json.get(name) instanceof JsonArray array)) {
            throw wrong(name);
        }
        List<T> values = new ArrayList<>();
        for (JsonElement element : array) {
            values.add(reader.apply(textOf(element, name)).orElseThrow(() -> wrong(name)));
        }
        return List.copyOf(values);
    }

    static ProtocolException wrong(String name) {
        return new ProtocolException(tr("the field \"{0}\" is missing or wrong", name));
    }

    @Override
    public String toString() {
        return json.toString();
    }

    private static String textOf(@Nullable JsonElement element, String name) throws ProtocolException {
        if (element instanceof JsonPrimitive value && value.isString()) {
            return WireText.plain(value.getAsString(), LONGEST_TEXT);
        }
        throw wrong(name);
    }

    private static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
