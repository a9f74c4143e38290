"""Boards that belong to other people, and so are not in the repository."""

import os
from pathlib import Path

_BESIDE_CHECKOUT = Path(__file__).resolve().parents[2] / "shared" / "data" / "london.toml"

LONDON = Path(os.environ.get("CAMPAIGN_LONDON", _BESIDE_CHECKOUT))
