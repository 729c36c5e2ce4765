/** The processes of hosted engines: started without a shell, read without trust, and never left behind. */
@NullMarked
package gomoku.gomocup.process;

import org.jspecify.annotations.NullMarked;
