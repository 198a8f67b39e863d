#!/bin/sh
# Builds the tool if its source changed, and runs one of its commands.
# It uses bare rustc, since one broken problem stops every cargo command.
set -eu

fail() {
    printf 'error: %s\n' "$1" >&2
    exit 2
}

case $(uname -s) in
MINGW* | MSYS* | CYGWIN*) fail 'on Windows these scripts need WSL: run "wsl --install", and install Rust inside it' ;;
esac
command -v rustc >/dev/null || fail 'rustc is not on PATH: install Rust from https://rustup.rs'

root=$(CDPATH='' cd -P -- "${0%/*}/../.." && pwd)
# A toolchain that the workspace pins is never downloaded.
export RUSTUP_AUTO_INSTALL=0
source=$root/scripts/tool/src
built=$root/target/tool
sum=$(find "$source" -type f -exec cat {} + | cksum)
tool=$built/tool-${sum%% *}

if [ ! -x "$tool" ]; then
    echo 'building the tool, once ...' >&2
    draft=$built/draft-$$
    mkdir -p "$draft" || fail "cannot write to $built"
    trap 'rm -rf "$draft"' EXIT
    trap 'exit 130' HUP INT TERM
    rustc --edition 2021 -C opt-level=2 -C strip=debuginfo -o "$draft/tool" "$source/main.rs" ||
        fail 'cannot build the tool: it needs Rust 1.73 or later, and a C linker (cc)'
    find "$built" -name 'tool-*' ! -name "${tool##*/}" -exec rm -f {} + 2>/dev/null || true
    mv -f "$draft/tool" "$tool"
    rm -rf "$draft"
fi
exec "$tool" "$root" "$@"
