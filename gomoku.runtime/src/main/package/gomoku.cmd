@echo off
rem Starts Gomoku with the Java that came with it, or else the one in JAVA_HOME, or else the one on the PATH.
setlocal
set INHERITED=
if not "%~1"=="brain" goto find_java
rem Java announces these on standard error, which Piskvork takes for the engine's answer.
set INHERITED=%JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%
set JAVA_TOOL_OPTIONS=
set JDK_JAVA_OPTIONS=
set _JAVA_OPTIONS=
:find_java
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
if exist "%~dp0lib\own-java" set "JAVA=%~dp0..\runtime\bin\java"
rem This prints a line such as "openjdk 17.0.15+6", without starting a JVM.
set VERSION=0
for /f "tokens=2" %%a in ('call "%JAVA%" --full-version') do set "VERSION=%%a"
for /f "delims=.+-" %%a in ("%VERSION%") do set MAJOR=%%a
if %MAJOR% LSS 17 (
    echo gomoku: Java 17 or later was not found. Install it, or set JAVA_HOME to it. 1>&2
    rem A window that a double click has opened would close before this could be read.
    if "%~1"=="" pause
    exit /b 1
)
set BRAIN=
if "%~1"=="brain" set BRAIN="@%~dp0lib\brain.options"
rem A package without a class archive keeps one in the home folder, for this version of Java.
set "CACHE=%APPDATA%\Gomoku\cache\classes-%VERSION%.jsa"
if defined GOMOKU_HOME set "CACHE=%GOMOKU_HOME%\cache\classes-%VERSION%.jsa"
set ARCHIVE="-Dgomoku.archive=%CACHE%"
if exist "%CACHE%" set ARCHIVE=%ARCHIVE% "-XX:SharedArchiveFile=%CACHE%"
if exist "%~dp0lib\classes.jsa" set ARCHIVE="-XX:SharedArchiveFile=%~dp0lib\classes.jsa"
rem Gomoku writes UTF-8, so the console's code page is changed while it runs. In any language the old one is the last
rem word that chcp prints, less a full stop. Without the redirection chcp would swallow piped input.
set PAGE=
if not defined BRAIN for /f "delims=" %%a in ('chcp ^<nul 2^>nul') do for %%b in (%%a) do set "PAGE=%%~nb"
if defined PAGE chcp 65001 <nul >nul 2>nul
"%JAVA%" %INHERITED% "@%~dp0lib\java.options" %BRAIN% %ARCHIVE% %GOMOKU_JAVA_OPTIONS% -jar "%~dp0lib\boot.jar" %*
set STATUS=%ERRORLEVEL%
if defined PAGE chcp %PAGE% <nul >nul 2>nul
exit /b %STATUS%
