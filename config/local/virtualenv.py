"""Makes .venv and installs files of pins in it. Runs on the system's Python, with no packages."""

import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec

from config import PROJECT_DIR
from config.local import SetupError, programs
from config.local.files import locked

VENV = PROJECT_DIR / ".venv"
PYTHON = VENV / "bin" / "python"


def main(requirements: list[str]) -> None:
    if not os.access(VENV if VENV.exists() else PROJECT_DIR, os.W_OK):
        raise SetupError(f"Cannot write to {VENV}. Run this in a checkout that you own.")
    VENV.mkdir(exist_ok=True)
    with locked(VENV / "install.lock"):
        if not (PYTHON.exists() and (VENV / "bin" / "pip").exists()):
            create()
        print(f"Installing {' and '.join(requirements)} in .venv", file=sys.stderr)
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call(
            [*pip, *(f"--requirement={f}" for f in requirements)], stdout=sys.stderr
        ):
            raise SetupError("pip could not install the requirements: see above.")
        # `./run` skips all of this while the copies match.
        for file in requirements:
            shutil.copyfile(file, VENV / file)


def create() -> None:
    if find_spec("ensurepip") is None:  # Debian packages it apart.
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        programs.install("Python's venv", apt=f"python{version}-venv", brew=f"python@{version}")
    for stale in [*VENV.glob("requirements*.txt"), *VENV.glob("bin/python*")]:
        stale.unlink()
    venv.create(VENV, with_pip=True, symlinks=True)


if __name__ == "__main__":
    main(sys.argv[1:])
