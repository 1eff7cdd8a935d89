"""The environment variables that load a recorder into a child. They match those of ../node/child-processes.cjs."""

from os import pathsep

from spec_json import format_json, parse_json
from spec_os_path import abspath, basename, dirname, join

PYTHON_DIRECTORY = dirname(abspath(__file__))
PRELOAD_FILE = join(dirname(PYTHON_DIRECTORY), "node", "preload.cjs")
PRELOAD_OPTION = '--require "%s"' % PRELOAD_FILE.replace("\\", "\\\\").replace('"', '\\"')
VARIABLE_NAMES = ("SPEC_COVERAGE", "PYTHONPATH", "NODE_OPTIONS")


def is_interpreter(program):
    return basename(program).lower().removesuffix(".exe").rstrip("0123456789.") in ("node", "python")


def is_other_recording(settings_text, directory):
    try:
        return parse_json(settings_text)["directory"] != directory
    except (ValueError, KeyError, TypeError, StopIteration):
        return bool(settings_text)


def create_child_variables(settings, argv, env):
    """Returns the variables to set in `env`. The child gets the values to restore if the caller chose its own."""
    settings_text, python_path, node_options = (env.get(name, "") for name in VARIABLE_NAMES)
    # Under Node's permission model, a preload that cannot be read is a fatal error.
    if not {"--permission", "--experimental-permission"}.isdisjoint(" ".join([*argv, node_options]).split()):
        return {"NODE_OPTIONS": node_options.replace(PRELOAD_OPTION, "")} if node_options else {}
    is_isolated = not (env.get("PATH") or env.get("Path") or settings_text or is_interpreter(argv[0]))
    if is_isolated or is_other_recording(settings_text, settings["directory"]):
        return {}
    variables = {}
    if PRELOAD_OPTION not in node_options:
        variables["NODE_OPTIONS"] = f"{PRELOAD_OPTION} {node_options}".strip()
    if not python_path.startswith(PYTHON_DIRECTORY):
        variables["PYTHONPATH"] = pathsep.join(filter(None, [PYTHON_DIRECTORY, python_path]))
    added_names = [*variables, *([] if settings_text else ["SPEC_COVERAGE"])]
    original_variables = {name: env.get(name) for name in added_names}
    return {**variables, "SPEC_COVERAGE": format_json({**settings, "originalVariables": original_variables})}
