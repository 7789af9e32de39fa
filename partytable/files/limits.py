"""What an import takes at most. There is room for ten times the largest public deck that we know."""

MEGABYTE = 1024 * 1024

MAX_BYTES = 32 * MEGABYTE
MAX_UNPACKED_BYTES = 64 * MEGABYTE
MAX_READER_BYTES = 600 * MEGABYTE  # of memory, for an office file's library
MAX_READER_SECONDS = 60
MAX_NESTING = 32
MAX_ROWS = 200_000
MAX_LINES = 1_100_000  # Empty ones too: a spreadsheet sometimes saves all of its 1,048,576.
MAX_CELLS = 5_000_000  # Or values, in JSON.
MAX_COLUMNS = 256  # Cells further right are not looked at.
LONGEST_CELL = 10_000  # Room for long blanks and for tags. Anything longer is not worth cleaning up.
