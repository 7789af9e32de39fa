"""Every benchmark, each in a process of its own: python -m benchmarks [NAME…]"""

import subprocess
import sys

NAMES = ("launch", "frames", "records", "decks", "words", "story")

failed = False
for name in sys.argv[1:] or NAMES:
    print(f"\n{name}", flush=True)
    failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=False).returncode != 0
sys.exit(failed)
