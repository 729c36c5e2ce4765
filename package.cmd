@echo off
rem Builds every package into dist: an archive for each platform, and an application for this one. Arguments go to Maven.
call mvn --batch-mode --quiet --file "%~dp0pom.xml" -Dquick -Dmaven.test.skip -Papplication --projects gomoku.packages --also-make %* clean package
if errorlevel 1 exit /b 1
dir /b "%~dp0dist"
