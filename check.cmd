@echo off
rem Runs every check: the formatter, the linters and all tests. Arguments go to Maven.
rem With --quick first, it leaves out the linters, the tests tagged slow and those of the packaged product.
setlocal
set MAVEN=mvn --batch-mode --no-transfer-progress --fail-at-end --threads 1.5C --file "%~dp0pom.xml"
set ARGUMENTS=%*
if "%~1"=="--quick" goto quick
call %MAVEN% %ARGUMENTS% clean verify
exit /b %ERRORLEVEL%

:quick
call %MAVEN% -Dquick -DexcludedGroups=slow %ARGUMENTS:*--quick=% spotless:check test
exit /b %ERRORLEVEL%
