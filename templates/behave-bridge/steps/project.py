import json
import os
import sys
import traceback

from behave.runner_util import load_step_modules

# Support code is imported by the steps that need it.
files = [file for file in json.loads(os.environ["SPEC_STEPS"]) if "/support/" not in file]
try:
    load_step_modules(sorted({os.path.dirname(os.path.abspath(file)) for file in files}))
except ImportError as error:
    # Prints only the last frame, because behave's own frames would precede the cause.
    sys.exit("".join(traceback.format_list(traceback.extract_tb(error.__traceback__)[-1:]) + traceback.format_exception_only(type(error), error)))
