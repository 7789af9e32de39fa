"""Renews the page's libraries and fonts. Needs `npm ci` here, and `pip install fonttools brotli`."""

import shutil
from pathlib import Path

from fontTools import subset

HERE = Path(__file__).resolve().parent
RESOURCES = HERE.parent.parent / "resources"
# Latin letters, punctuation and the few signs that the pads use. A phone has its own fonts for the rest.
LETTERS = "20-7E,A0-17F,2013-2026,2190-2193,2212,2605,2713,2717"
SCRIPTS = [("lit-html", "lit-html.js", "lit-html.js"), ("tweetnacl", "nacl-fast.min.js", "nacl.js")]

for package, script, name in SCRIPTS:
    library = HERE / "node_modules" / package
    shutil.copyfile(library / script, RESOURCES / "page" / name)
    shutil.copyfile(library / "LICENSE", RESOURCES / "licences" / f"{package}.txt")
for weight in ("SemiBold", "ExtraBold"):
    target = RESOURCES / "page" / f"Inter-{weight}.woff2"
    source = RESOURCES / "fonts" / f"Inter-{weight}.otf"
    subset.main([str(source), f"--unicodes={LETTERS}", "--flavor=woff2", f"--output-file={target}"])
