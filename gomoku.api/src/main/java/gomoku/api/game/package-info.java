/** Live games: how to start one, act in it and watch it. */
@Export
@Version("1.1.0")
@NullMarked
package gomoku.api.game;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
