@echo off
rem Starts Pragt by a double click. After an error the window stays, so that it can be read.
title Pragt
if not exist "%~dp0scripts\play.cmd" (
    echo Extract the whole ZIP file first, and start Pragt from the folder that you get.
    echo Pak hele ZIP-filen ud, og start Pragt fra den nye mappe.
    pause
    exit /b 1
)
call "%~dp0scripts\play.cmd" || pause
