@echo off
rem The same as pbrain-gomoku.cmd, under a name that Piskvork's file dialog shows.
"%~dp0gomoku.cmd" brain %*
