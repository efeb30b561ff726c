"""The client's own code, run in Node."""

import json
import subprocess
from pathlib import Path

WEB = Path(__file__).parents[2] / "web"


def exported(module, name):
    """An array that a module under web/src exports, or the keys of an object."""
    script = (
        f'import {{ {name} as it }} from "./src/{module}";'
        "console.log(JSON.stringify(Array.isArray(it) ? it : Object.keys(it)));"
    )
    command = "node_modules/.bin/esbuild --bundle --loader=ts | node"
    return json.loads(
        subprocess.check_output(command, shell=True, cwd=WEB, input=script, text=True, timeout=120)
    )
