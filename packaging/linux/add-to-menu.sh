#!/bin/sh
# Adds the bundle, where it now lies, to this user's application menu.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/partytable

mkdir -p "$HOME/.local/bin" "$data/applications"
ln -sf "$here/partytable" "$program"
install -Dm644 -t "$data/icons/hicolor/scalable/apps" "$here/partytable.svg"
install -Dm644 -t "$data/metainfo" "$here"/*.metainfo.xml
# The full path, since a desktop need not look in ~/.local/bin.
{
    grep -v '^Exec=' "$here/partytable.desktop"
    printf 'Exec="%s" %%f\n' "$program"
} >"$data/applications/partytable.desktop"
