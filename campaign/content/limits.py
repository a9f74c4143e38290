"""How large a file may be. Each limit is checked before the work that it bounds."""

from campaign.core import problems

MEGABYTE = 1024 * 1024

MOST_BYTES = 32 * MEGABYTE
MOST_LINES = 4_000_000
MOST_VALUES = 5_000_000
MOST_KEYS = 2_000_000
MOST_TABLES = 400_000
MOST_LISTS = 600_000
DEEPEST = 24
# How deep a definition may nest in itself. With a list around each level, a save stays within DEEPEST.
DEEPEST_RULE = 8

MOST_FILES = 250
MOST_BYTES_IN_ALL = 64 * MEGABYTE
LONGEST_EXTENDS = 8

MOST_PACK_FILES = 1000
MOST_PACK_BYTES = 64 * MEGABYTE
DEEPEST_PACK_FOLDER = 8

LONGEST_ID = 100
LONGEST_LINE_OF_TEXT = 300
LONGEST_PROSE = 10_000
LARGEST_NUMBER = 10**9

MOST_PROBLEMS = problems.MOST_PROBLEMS
