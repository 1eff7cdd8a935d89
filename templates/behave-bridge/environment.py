"""behave looks for hooks and steps beside the features, which are in a temporary directory. This file loads the project's hooks."""
import os
import runpy
import sys

from spec_coverage import install_coverage_host

install_coverage_host()

sys.path[:0] = [os.getcwd(), os.path.abspath("acceptance-tests"), os.path.abspath("acceptance-tests/support")]

if os.environ["SPEC_HOOKS"]:
    sys.path.append(os.path.dirname(os.path.abspath(os.environ["SPEC_HOOKS"])))
    hooks = runpy.run_path(os.environ["SPEC_HOOKS"])
    globals().update({name: hook for name, hook in hooks.items() if name.startswith(("before_", "after_"))})
