"""The client's own code, run in Node."""

import json
import subprocess
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"


def run_in_node(script, given=None):
    """What `script` prints as JSON. It may import from ./src, and finds `given` as GIVEN."""
    source = f"const GIVEN = {json.dumps(given)};{script}"
    command = "node_modules/.bin/esbuild --bundle --loader=ts | node"
    return json.loads(
        subprocess.check_output(command, shell=True, cwd=WEB, input=source, text=True, timeout=120)
    )


def exported(module, name):
    """An array that a module under web/src exports, or the keys of an object."""
    return run_in_node(
        f'import {{ {name} as it }} from "./src/{module}";'
        "console.log(JSON.stringify(Array.isArray(it) ? it : Object.keys(it)));"
    )
