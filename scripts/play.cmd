@echo off
rem Installs Pragt if need be, and starts it. Arguments go to the pragt command.
"%~dp0bootstrap.cmd" play %*
