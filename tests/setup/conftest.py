import os
import shutil
import tempfile
from pathlib import Path

import pytest

from config.local.servers import Servers


@pytest.fixture
def run_dir():
    """An awkward RUN_DIR: too long for a socket, full of shell syntax, closed to other users."""
    private = Path(tempfile.mkdtemp()).resolve()
    folder = private / ("long " * 25 + 'é $HOME "it\'s" 100%+') / "run"
    yield folder
    if folder.exists():
        Servers(folder).release(delete=True)
    shutil.rmtree(private)


@pytest.fixture
def as_root():
    if os.geteuid() != 0:
        pytest.skip("only root can act as another user")
