"""Makes the environment in .venv, installs what a task needs, and runs the task.

Usage: bootstrap.py play|test|ci [ARGUMENT]...   It needs nothing but Python.
"""

import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BROWSERS = ("chromium-headless-shell", "chromium")  # the first needs far less CPU
PYTHONS = ((3, 11), (3, 12), (3, 13), (3, 14))
WINDOWS = sys.platform == "win32"
PYTHON = str(VENV / ("Scripts/python.exe" if WINDOWS else "bin/python"))
STAMP = VENV / "pragt-installed.txt"  # a fingerprint, and then the extras that are installed


def succeeds(*command, quiet=False):
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(command, cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def tell(news):
    print(news, file=sys.stderr, flush=True)


def make_environment():
    # One that another Python made may be outside the range that Pragt installs on.
    usable = f"import pip, sys; sys.exit(sys.version_info[:2] not in {PYTHONS})"
    if succeeds(PYTHON, "-c", usable, quiet=True):
        return
    tell(f"Making a Python environment in {VENV}")
    if not succeeds(sys.executable, "-m", "venv", "--clear", str(VENV)):
        sys.exit("That failed. On Debian and Ubuntu, first run: sudo apt install python3-venv")


def install(extras=(), only_pinned=False):
    """Install Pragt with the extras, unless that was done and nothing has changed since."""
    make_environment()
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    fingerprint = hashlib.sha256(os.fsencode(ROOT) + wanted).hexdigest()
    done = set(STAMP.read_text().split()) if STAMP.exists() else set()
    if fingerprint not in done:
        done = set()
    if {fingerprint, *extras} <= done:
        return
    tell("Installing Pragt and the packages that it needs. The first time takes a minute or two.")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    pip += ["--only-binary", "cryptography,llvmlite,numba,numpy"]  # or it takes a compiler
    pip += ["--editable", f".[{','.join(extras)}]" if extras else "."]
    installed = succeeds(*pip, "--constraint", "constraints.txt")
    if not installed and not only_pinned:
        tell("The pinned versions did not install here. Trying any that fit this machine.")
        installed = succeeds(*pip)
    if not installed:
        sys.exit("The installation failed. pip's reason is above.")
    STAMP.write_text("\n".join(sorted({fingerprint, *extras, *done})))


def install_from_apt(package):
    """Only as root, as in a container. Nobody is asked for a password."""
    if WINDOWS or os.geteuid() != 0 or not shutil.which("apt-get"):
        return False
    tell(f"Installing {package} with apt.")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    succeeds(*apt, "update")
    return succeeds(*apt, "install", "--yes", "--no-install-recommends", package)


def get_browser():
    if os.environ.get("PRAGT_BROWSER") or any(map(shutil.which, BROWSERS)):
        return
    if any(install_from_apt(name) and shutil.which(name) for name in BROWSERS):
        return
    # Playwright's needs system libraries, which it can install itself when it is root.
    libraries = ["--with-deps"] if not WINDOWS and os.geteuid() == 0 else []
    if not succeeds(PYTHON, "-m", "playwright", "install", *libraries, "chromium"):
        sys.exit("No browser for the tests. Put chromium on PATH, or its path in PRAGT_BROWSER.")


def hand_over(*command):
    if not WINDOWS:
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the child to answer
    sys.exit(subprocess.call(command))


def play(arguments):
    install()
    hand_over(PYTHON, "-P", "-m", "pragt", *arguments)


def test(arguments):
    install(["test"])
    get_browser()
    os.chdir(ROOT)
    two_workers = ["--numprocesses=2", "--dist=loadgroup", "--no-loadscope-reorder"]
    hand_over(PYTHON, "-m", "pytest", *(arguments or two_workers))


def ci(_):
    """Install all that .ci/run needs. There a pin that does not install is a failure."""
    install(["test", "lint", "train"], only_pinned=True)
    for program in ("caddy", "nginx", "npm", "firefox-esr"):
        if not shutil.which(program) and not install_from_apt(program):
            tell(f"{program} is not installed, so the checks that need it cannot run.")
    # The tests start a server of their own. Debian keeps its programs off the PATH.
    installed = shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not installed and not install_from_apt("postgresql"):
        tell("PostgreSQL is not installed, so the checks that need it cannot run.")


if __name__ == "__main__":
    try:
        {"play": play, "test": test, "ci": ci}[sys.argv[1]](sys.argv[2:])
    except KeyboardInterrupt:
        sys.exit(130)
