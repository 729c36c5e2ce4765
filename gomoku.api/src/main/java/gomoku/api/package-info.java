/**
 * The two small ideas that every other package uses: an answer that may be a refusal, and a subscription.
 *
 * <p>These hold throughout the API:
 *
 * <ul>
 *   <li>Nothing is null unless it is marked {@code @Nullable}.
 *   <li>Classes and records are immutable and may be shared between threads. Builders are neither.
 *   <li>A plug-in implements the interfaces marked {@code @ConsumerType}. They gain only methods with a default.
 *   <li>Only the program implements those marked {@code @ProviderType}. They may gain any method.
 *   <li>Records never gain a component. An enum gains a constant only if it says so; give a switch on it a default.
 *   <li>Ids stay as they are. The wording of names, refusals and other sentences for people does not.
 * </ul>
 */
@Export
@Version("1.0.0")
@NullMarked
package gomoku.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
