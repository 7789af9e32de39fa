"""Every benchmark, each in a process of its own: python -m benchmarks [NAME…]"""

import os
import subprocess
import sys

NAMES = (
    "launch",
    "frames",
    "records",
    "phones",
    "decks",
    "photos",
    "camera",
    "words",
    "word_quality",
    "story",
    "commands",
)

# The offscreen platform warns of every window hint that it has no use for.
os.environ["QT_LOGGING_RULES"] = "default.warning=false"
failed = False
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode != 0
sys.exit(failed)
