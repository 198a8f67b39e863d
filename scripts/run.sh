#!/bin/sh
exec sh "$(dirname -- "$(readlink -f -- "$0")")/tool/launch.sh" run "$@"
