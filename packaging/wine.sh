#!/usr/bin/env bash
# Tries Partytable on Windows' Python under Wine 8, on Debian 12, once run.py has made .venv.
#
#   packaging/wine.sh                  all four steps
#   packaging/wine.sh STEP...          some of: setup tests bundle smoke
#   packaging/wine.sh python ARGS...   Windows' Python, as in: python -m pytest tests/store
#
# It needs micromamba, and Debian's wine wine64 wine64-preloader binutils pulseaudio pulseaudio-utils
# xauth xdotool xvfb.
# What it installs and builds is kept in $PARTYTABLE_WINE, by default ~/.cache/partytable-wine.
set -euo pipefail
[ -n "${OWN_SCREEN:-}" ] || OWN_SCREEN=1 exec xvfb-run -a -s "-noreset -screen 0 1366x768x24" bash "$0" "$@"
cd "$(dirname "$0")/.."

place=$(realpath -m "${PARTYTABLE_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/partytable-wine}")
drive=$place/prefix/drive_c
installed="$drive/Spel på tv"
export WINEPREFIX=$place/prefix WINEDEBUG=-all LC_ALL=C.UTF-8
# No Mono, Gecko, menu entries or crash dialog. numpy needs Microsoft's C library, which conda brings.
export WINEDLLOVERRIDES='mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d;ucrtbase=n,b'

# Later versions of Qt need Windows' icuuc.dll, which Wine 8 lacks.
QT_VERSION=6.8.3

# Under Wine, Python cannot take a Linux file or terminal for a standard stream, only a pipe.
# Nothing waits for the pipe to close: a `cmd /c ver` that Python starts can hang in Wine, and hold it.
python() {
    : | WINEPATH='C:\python;C:\python\Library\bin' wine 'C:\python\python.exe' "$@" > >(cat) 2>&1
}

# Libraries in Rust, such as pydantic's, call ProcessPrng, which Wine 8 knows only by an older name.
link_process_prng() (
    cd "$place"
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >prng.def
    as -o prng.o /dev/null
    objcopy -O pe-x86-64 prng.o
    ld -m i386pep --shared -e 0 -o "$drive/windows/system32/bcryptprimitives.dll" prng.o prng.def
)

setup() {
    local packages=$drive/python/Lib/site-packages
    winecfg -v win10
    link_process_prng
    [ -e "$drive/python/python.exe" ] || micromamba create --quiet --yes --prefix "$drive/python" \
        --platform win-64 --override-channels --channel conda-forge python=3.13 pip
    cp "$drive/python/LICENSE_PYTHON.txt" "$drive/python/LICENSE.txt" # as python.org names it
    # Wine 8 aborts in the WMI query of `platform` and the CopyFile2 of `shutil`. Both can do without.
    rm -f "$drive/python/DLLs/_wmi.pyd"
    echo 'import _winapi; vars(_winapi).pop("CopyFile2", None)' >"$packages/wine.pth"
    echo "PySide6-Essentials==$QT_VERSION" >"$drive/qt.txt"
    python -m pip install --quiet --no-warn-script-location --editable '.[dev,bundle]' \
        --constraint 'C:\qt.txt' --build-constraint 'C:\qt.txt' "PySide6-Addons==$QT_VERSION"
    # It aborts too when Qt asks WinRT for the desktop's colours. The bundle gets this line as well.
    local unaware='from PySide6.QtGui import QGuiApplication as _App; _App.setDesktopSettingsAware(False)'
    grep -qF "$unaware" "$packages/PySide6/__init__.py" || echo "$unaware" >>"$packages/PySide6/__init__.py"
}

tests() {
    python -m pytest --quiet --color no --numprocesses auto
}

# From a copy, so that dist/ is left alone. With Wine's workarounds in it, this bundle is not for handing out.
bundle() (
    rm -rf "$place/source" "$installed"
    mkdir "$place/source"
    git ls-files -z | xargs -0 cp --parents --target-directory "$place/source"
    cd "$place/source"
    python packaging/bundle.py
    mv dist/partytable "$installed"
    cp "$drive/python/ucrtbase.dll" "$installed" # Wine takes it only from beside the program
)

smoke() {
    python packaging/smoke.py --no-window "Z:$installed/partytable.exe"
    # The window is worked from Linux, which starts each program through a script of the same name.
    for name in partytable partytable-console; do
        printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$installed/$name.exe" >"$place/$name"
        chmod +x "$place/$name"
    done
    # Wine's stand-in for Windows' speech crashes Qt, so it is the built-in voice that takes over.
    : | PYTHONPATH=$PWD .venv/bin/python packaging/smoke.py --window-only "$place/partytable" 2>&1 | cat
}

[ $# != 0 ] || set -- setup tests bundle smoke
mkdir -p "$WINEPREFIX"
# Started first and detached, or Wine's services would inherit a pipe and never close it.
wineserver --persistent </dev/null >/dev/null 2>&1 || {
    echo "Wine is missing, or in use. To stop it: WINEPREFIX='$WINEPREFIX' wineserver --kill" >&2
    exit 1
}
trap 'wineserver --kill; wineserver --wait' EXIT
wineboot </dev/null >/dev/null 2>&1
exec 3> >(wine cmd >/dev/null 2>&1) # idle, so that the desktop's service does not stop between programs
wine explorer /desktop </dev/null >/dev/null 2>&1 &
sleep 3

while [ $# != 0 ]; do
    case $1 in
    python)
        "$@"
        exit
        ;;
    setup | tests | bundle | smoke) printf '\n== %s (at %d s)\n' "$1" "$SECONDS" ;;
    *) echo "Not a step: $1. Choose from setup, tests, bundle and smoke." >&2 && exit 2 ;;
    esac
    "$1"
    shift
done
printf '\n== All is well (at %d s)\n' "$SECONDS"
