"""Makes a virtual environment and installs files of pins in it. Needs no packages itself."""

import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

from config import PROJECT_DIR
from config.local import SetupError, programs
from config.local.files import locked


def main(name: str, *requirements: str) -> None:
    folder = PROJECT_DIR / name
    python = folder / "bin" / "python"
    if not os.access(folder if folder.exists() else PROJECT_DIR, os.W_OK):
        raise SetupError(f"Cannot write to {folder}. Run this in a checkout that you own.")
    folder.mkdir(exist_ok=True)
    with locked(folder / "install.lock"):
        if not (python.exists() and (folder / "bin" / "pip").exists()):
            create(folder)
        print(f"Installing {' and '.join(requirements)} in {name}", file=sys.stderr)
        pip = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        if subprocess.call(
            [*pip, *(f"--requirement={f}" for f in requirements)], stdout=sys.stderr
        ):
            raise SetupError("pip could not install the requirements: see above.")
        # `./run` skips all of this while the copies match.
        for file in requirements:
            shutil.copyfile(file, folder / file)


def create(folder: Path) -> None:
    if find_spec("ensurepip") is None:  # Debian packages it apart.
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        programs.install("Python's venv", apt=f"python{version}-venv", brew=f"python@{version}")
    for stale in [*folder.glob("requirements*.txt"), *folder.glob("bin/python*")]:
        stale.unlink()
    venv.create(folder, with_pip=True, symlinks=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
