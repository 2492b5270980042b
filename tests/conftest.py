import os

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def own_cache(tmp_path_factory):
    """One for all the workers of a run, so that they share the 4×4 tables and compiled code."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ["EIGHTPUZZLE_CACHE_DIR"] = str(shared / "cache")


@pytest.fixture(autouse=True)
def own_data(tmp_path, monkeypatch):
    monkeypatch.setenv("EIGHTPUZZLE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path)


@pytest.fixture
def drive():
    from tests.driver import Driver

    drivers = []

    def start(*arguments, **options):
        drivers.append(Driver(*arguments, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        if driver.app.running:
            driver.close()
