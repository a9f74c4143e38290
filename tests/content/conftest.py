import pytest


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    """Files are named as an author would name them: relative to where the command is run."""
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")
