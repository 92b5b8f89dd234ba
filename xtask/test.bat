@echo off
rem Drag a source file onto this file to test it.
rem robot says all the words, since a batch file cannot hold Chinese safely.
"%~dp0robot.exe" test %*
echo.
pause
