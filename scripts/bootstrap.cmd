@echo off
rem Runs bootstrap.py with the first Python that is new enough.
setlocal
for %%P in ("py -3" "python" "python3") do (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>&1 && set "FOUND=%%~P" && goto run
)
echo Pragt needs Python 3.11 or newer, and found none on PATH. 1>&2
exit /b 1

:run
call %FOUND% "%~dp0bootstrap.py" %*
exit /b %ERRORLEVEL%
