"""`./check`: set the tools up, then run every check. It goes on after a failure, and lists them."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

from scripts.client import NODE_FROM_PYPI, has_node
from scripts.environment import (
    INSTALL_SECONDS,
    PYTHON,
    ROOT,
    ensure_venv,
    pip_install,
    when_changed,
)
from scripts.programs import PROGRAMS, Program

WEB = ROOT / "web"
STEP_SECONDS = 2 * 3600
"""Enough for --thorough on a slow computer."""

BUILD = "python -m scripts.wire_schema | node web/build/types.mjs && node web/build/bundle.mjs"
CHECKS = {
    "ruff": "ruff check && ruff format --check --quiet",
    "mypy": "mypy",
    "import-linter": "lint-imports --no-logo",
    "tsc": "cd web && npx --no-install tsc && npx --no-install tsc -p src/workers",
    "Biome": "cd web && npx --no-install biome check --error-on-warnings . ../benchmarks/hosting",
    "dependency-cruiser": "cd web && npx --no-install depcruise src",
    "Vitest": "cd web && npx --no-install vitest run --no-color",
}

SKIPPED = """
################################################################################
#  THE {tests} TESTS WERE SKIPPED: no {name} was found or could be installed.
#  Put one on PATH, or name it in {setting}, and run ./check again.
################################################################################"""


def set_up() -> None:
    ensure_venv()
    # The tests start Python hundreds of times, and should compile each module only once.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ['PATH']}"
    if not has_node():
        pip_install(NODE_FROM_PYPI)
    when_changed("dev", [ROOT / "pyproject.toml"], _install_tools, made=PYTHON.with_name("pytest"))
    when_changed("npm", WEB.glob("package*.json"), _install_npm, made=WEB / "node_modules")


def verdict(failed: list[str], *, missing: Sequence[Program], is_ci: bool) -> tuple[str, int]:
    """The closing words, and the exit status."""
    if is_ci:
        failed = [*failed, *(f"{one.tests} tests (CI may not skip them)" for one in missing)]
    words = f"Failed: {', '.join(failed)}" if failed else "All checks that ran have passed."
    warnings = (
        SKIPPED.format(tests=one.tests.upper(), name=one.name, setting=one.setting)
        for one in missing
    )
    return "\n".join([words, *warnings]), int(bool(failed))


def main() -> None:
    os.chdir(ROOT)
    set_up()
    # Installing programs mostly waits for the network, so the checks run beside it and the tests.
    finder = [str(PYTHON), "-m", "scripts.programs"]
    finding = subprocess.Popen(finder, stdout=subprocess.PIPE, text=True)
    with ThreadPoolExecutor(1) as thread:
        try:
            failed = [] if _passes("client build", ["sh", "-c", BUILD]) else ["client build"]
            reports = thread.map(_run_quietly, CHECKS.values())
            os.environ.update(json.loads(finding.communicate(timeout=INSTALL_SECONDS)[0]))
        finally:
            finding.kill()
        missing = [program for program in PROGRAMS if not os.environ[program.setting]]
        pytest = [str(PYTHON), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", "--quiet"]
        # On Ctrl-C, wait for pytest to stop what it has started.
        signal.signal(signal.SIGINT, lambda *_: None)
        if not _passes("tests", [*pytest, *sys.argv[1:]]):
            failed.append("tests")
        for name, report in zip(CHECKS, reports, strict=True):
            print(f"\n== {name}\n{report.stdout}{report.stderr}", end="")
            if report.returncode != 0:
                failed.append(name)
    words, status = verdict(failed, missing=missing, is_ci=os.getenv("CI") == "true")
    print(words)
    sys.exit(status)


def _install_tools() -> None:
    print("Installing the Python tools", flush=True)
    pip_install("--editable", ".[dev]")


def _install_npm() -> None:
    print("Installing the client's tools", flush=True)
    command = ["npm", "ci", "--ignore-scripts", "--loglevel=error"]
    if subprocess.run(command, cwd=WEB, timeout=INSTALL_SECONDS).returncode != 0:
        sys.exit("Installing the client's tools failed, for the reason above.")


def _run_quietly(command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["sh", "-c", command], capture_output=True, errors="replace", timeout=STEP_SECONDS
    )


def _passes(name: str, command: list[str]) -> bool:
    print(f"\n== {name}", flush=True)
    try:
        return subprocess.run(command, timeout=STEP_SECONDS).returncode == 0
    except subprocess.TimeoutExpired as error:
        print(error)
        return False


if __name__ == "__main__":
    main()
