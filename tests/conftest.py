import gc
import os

# Many tests replace a function of the rules, which compiled code would not notice. CI sets the variable to 1
# for those that hold the compiled engine to the same games.
os.environ.setdefault("CAMPAIGN_COMPILE", "0")

import pytest
from hypothesis import HealthCheck, settings

from tests.outside_data import LONDON

# Seeded and untimed, so that a busy machine gives the same verdict as an idle one.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.harness")

# At Python's own setting, a tenth of the tests' time goes to looking for garbage.
gc.set_threshold(50_000)


def pytest_collection_finish():
    """The modules and the tests themselves stay to the end, so no later collection need look at them."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real saves or settings."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CAMPAIGN_HOME", str(folder))
    return folder


@pytest.fixture
def london():
    """The path of a real board of 199 areas."""
    if not LONDON.is_file():
        pytest.skip("the London board is absent; set CAMPAIGN_LONDON to its file")
    return LONDON
