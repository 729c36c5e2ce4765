/** The renju databases: RenjuNet's .rif, RenjuOffline's XML and RenjuBase's .bdt. */
@NullMarked
package gomoku.records.database;

import org.jspecify.annotations.NullMarked;
