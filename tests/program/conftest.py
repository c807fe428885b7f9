import os
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _program_on_path(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(__file__).parents[2] / "build/release"), prepend=os.pathsep)
