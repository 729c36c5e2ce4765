package gomoku.runtime.plugins;

import gomoku.api.text.Language;
import gomoku.api.text.Text;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Constants;

/** What a bundle is called in each language. It is in the manifest, so that a jar that does not run has it too. */
final class BundleName {
    private static final String TRANSLATED = "Gomoku-Name-";

    private BundleName() {}

    static Text in(Function<String, @Nullable String> headers, String otherwise) {
        String english = Objects.requireNonNullElse(headers.apply(Constants.BUNDLE_NAME), otherwise);
        return Text.capture(() -> Objects.requireNonNullElse(
                headers.apply(TRANSLATED + Language.current().id()), english));
    }
}
