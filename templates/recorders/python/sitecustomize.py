"""Starts the coverage recorder, and then imports the sitecustomize that this file hides.

Every Python process of a run imports this file, so its syntax must be valid in every version.
"""

import os
import sys

DIRECTORY = os.path.dirname(os.path.abspath(__file__))


def delete_own_bytecode():
    """The interpreter writes this module's bytecode before it runs the module."""
    cache_directory = os.path.join(DIRECTORY, "__pycache__")
    try:
        if sys.version_info < (3,):
            os.remove(os.path.join(DIRECTORY, "sitecustomize.pyc"))
        for name in os.listdir(cache_directory):
            os.remove(os.path.join(cache_directory, name))
        os.rmdir(cache_directory)
    except OSError:
        pass  # There is none, or another process has deleted it.


def start_recorder():
    """Leaves no Python module in sys.modules, where it could hide one of the project's or be patched by a test."""
    module_names = set(sys.modules)
    bytecode_settings = sys.dont_write_bytecode, getattr(sys, "pycache_prefix", None)
    try:
        sys.dont_write_bytecode = True
        from spec_json import parse_json

        settings = parse_json(os.environ["SPEC_COVERAGE"])
        if hasattr(sys, "pycache_prefix"):
            # Only the first process of a run compiles the recorder.
            sys.dont_write_bytecode, sys.pycache_prefix = False, os.path.join(settings["directory"], "bytecode")
        from spec_recorder import Recorder

        sys.specsource_recorder = Recorder(settings)
    except Exception:
        pass  # A process without records is reported as not measured.
    finally:
        sys.dont_write_bytecode = bytecode_settings[0]
        if hasattr(sys, "pycache_prefix"):
            sys.pycache_prefix = bytecode_settings[1]
    # Python 2 clears the globals of a module that has no reference.
    if sys.version_info >= (3,):
        for name in set(sys.modules) - module_names:
            if getattr(sys.modules[name], "__file__", "").endswith(".py"):
                del sys.modules[name]


def import_next_sitecustomize():
    own_module = sys.modules.pop("sitecustomize")
    try:
        __import__("sitecustomize")
    except ImportError as error:
        if "sitecustomize" not in str(error):
            raise
    finally:
        sys.modules.setdefault("sitecustomize", own_module)


delete_own_bytecode()
if os.environ.get("SPEC_COVERAGE") and not hasattr(sys, "specsource_recorder"):
    start_recorder()
sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != DIRECTORY]
import_next_sitecustomize()
