#!/bin/sh
# Starts Pragt by a double click in the Finder.
exec sh "$(dirname "$0")/scripts/play-in-window"
