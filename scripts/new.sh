#!/bin/sh
script=$(readlink -f -- "$0")
exec sh "${script%/*}/tool/launch.sh" new "$@"
