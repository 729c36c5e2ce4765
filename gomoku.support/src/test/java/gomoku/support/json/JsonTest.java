package gomoku.support.json;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchRuntimeException;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import org.junit.jupiter.api.Test;

class JsonTest {
    private final JsonObject object = Json.parse("{\"name\": null, \"size\": -1, \"moves\": [\"h8\", \"i9\"]}");

    @Test
    void whatIsNullOrAbsentIsEmpty() {
        assertThat(Json.optional(object, "name")).isEmpty();
        assertThat(Json.flag(object, "over")).isFalse();
        assertThat(Json.list(object, "marks", JsonElement::getAsString)).isEmpty();
        assertThat(Json.list(object, "moves", JsonElement::getAsString)).containsExactly("h8", "i9");
    }

    @Test
    void aComplaintSaysWhatIsWrong() {
        assertThat(complaint(() -> Json.text(object, "name"))).isEqualTo("\"name\" is missing");
        assertThat(complaint(() -> Json.count(object, "size"))).isEqualTo("\"size\" cannot be -1");
        assertThat(complaint(() -> Json.object(object, "moves"))).isEqualTo("a value is of the wrong kind");
        assertThat(complaint(() -> Json.parse("{\n\"a\": ["))).startsWith("it is not valid JSON at line 2");
    }

    private static String complaint(Runnable reading) {
        return Json.complaint(catchRuntimeException(reading::run), false).toString();
    }
}
