# The types of the names that `__init__.py` imports on demand.
from campaign.api import *  # noqa: F403

__version__: str
