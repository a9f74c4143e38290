import pytest
from hypothesis import HealthCheck, settings

from tests.outside_data import LONDON

# Seeded and untimed, so that a busy machine gives the same verdict as an idle one.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.harness")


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
