@echo off
rem Installs what the tests need, a browser too, and runs them. Arguments go to pytest.
"%~dp0bootstrap.cmd" test %*
