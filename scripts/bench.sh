#!/bin/sh
exec cargo run --quiet --release --manifest-path "$(dirname -- "$(readlink -f -- "$0")")/bench/Cargo.toml" --bin bench -- "$@"
