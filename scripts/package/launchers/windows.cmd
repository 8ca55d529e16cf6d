@echo off
rem Starts Lancecall with the Node that came with it. It takes the server's flags, and --no-open.
setlocal
title Lancecall
if not exist "%~dp0node\node.exe" goto packed

"%~dp0node\node.exe" "%~dp0app\dist\cli\launcher\main.js" %*
set status=%errorlevel%
rem Lancecall waits by itself before it exits with 1. Any other failure is Node's, and this window would hide it.
if not %status%==0 if not %status%==1 pause
exit /b %status%

:packed
echo Right-click the zip file and choose Extract All. Then start Lancecall in the folder that comes out of it.
pause
exit /b 1
