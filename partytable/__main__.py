import sys

from partytable.cli import main

sys.exit(main())
