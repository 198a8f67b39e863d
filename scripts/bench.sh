#!/bin/sh
exec sh "$(dirname -- "$0")/tool/launch.sh" bench "$@"
