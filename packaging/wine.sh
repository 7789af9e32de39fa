#!/usr/bin/env bash
# Tries Partytable on Windows' Python under Wine 8, on Debian 12, after `python3 run.py test` has made .venv.
#
#   packaging/wine.sh                  all four steps
#   packaging/wine.sh STEP...          some of: setup tests bundle smoke
#   packaging/wine.sh python ARGS...   Windows' Python, as in: python -m pytest tests/store
#
# It needs micromamba, and Debian's wine, wine64, binutils, xvfb, xauth and xdotool.
# All that it makes is kept in $PARTYTABLE_WINE, by default ~/.cache/partytable-wine.
set -euo pipefail
cd "$(dirname "$0")/.."

place=${PARTYTABLE_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/partytable-wine}
drive=$place/prefix/drive_c
export WINEPREFIX=$place/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# No Mono, Gecko, menu entries or crash dialog. numpy needs Microsoft's C library, which conda brings.
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b'

# Python cannot take a Linux file or terminal for a standard stream, only a pipe.
python() {
    : | WINEPATH='C:\python;C:\python\Library\bin' PYTHONPATH="Z:$PWD" wine 'C:\python\python.exe' "$@" 2>&1 | cat
}

# Rust's libraries, such as pydantic's, call ProcessPrng, which Wine 8 knows by an older name.
link_process_prng() (
    cd "$place"
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >prng.def
    as -o prng.o /dev/null
    objcopy -O pe-x86-64 prng.o
    ld -m i386pep --shared -e 0 -o "$drive/windows/system32/bcryptprimitives.dll" prng.o prng.def
)

setup() {
    winecfg -v win10
    link_process_prng
    [ -e "$drive/python/python.exe" ] || micromamba create --quiet --yes --prefix "$drive/python" \
        --platform win-64 --override-channels --channel conda-forge python=3.13 pip
    cp "$drive/python/LICENSE_PYTHON.txt" "$drive/python/LICENSE.txt" # as python.org names it
    cp packaging/wine/gaps.py "$drive/python/Lib/site-packages/sitecustomize.py"
    python -m pip install --quiet --no-warn-script-location 'PySide6-Addons==6.8.3' $(.venv/bin/python -c '
import tomllib
p=tomllib.load(open("pyproject.toml","rb"))["project"]
print(*p["dependencies"],*p["optional-dependencies"]["dev"],*p["optional-dependencies"]["bundle"])')
}

# In a copy, so that dist/ keeps the Linux bundle.
bundle() (
    rm -rf "$place/source" "$drive/Spel på tv"
    mkdir "$place/source"
    git ls-files -z | xargs -0 cp --parents --target-directory "$place/source"
    cd "$place/source"
    python packaging/bundle.py
    mv dist/partytable "$drive/Spel på tv"
)

mkdir -p "$WINEPREFIX"
# Started first and detached, or Wine's services would inherit a pipe and never close it.
{ wineserver --persistent=60 || true; wineboot; } </dev/null >/dev/null 2>&1
"$@"
