/** Starts the application in a way that lets its class archive be installed anywhere. */
package gomoku.packages.launcher;
