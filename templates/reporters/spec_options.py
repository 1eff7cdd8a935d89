"""A pytest plugin that overrides the options that would omit a requested test or write to the project."""

import json
import os
from pathlib import Path

import pytest

TEMP_DIRECTORY = Path(os.environ["SPEC_TEST_REPORT"]).parent

# By the `dest` of each option. These apply after parsing, because a flag has no negation and its plugin may be absent.
OPTION_OVERRIDES = {
    # The run continues after a failure, because that test may not be linked to a scenario.
    "maxfail": 0,
    "continue_on_collection_errors": True,
    "stepwise": False,
    "stepwise_skip": False,
    "stepwise_reset": False,
    "lf": False,
    "setuponly": False,
    "setupplan": False,
    "testmon": False,
    # Interactive modes
    "usepdb": False,
    "trace": False,
    "looponfail": False,
    # Reports
    "xmlpath": None,
    "log_file": os.devnull,
    "pastebin": None,
    "htmlpath": None,  # pytest-html
    "json_report": False,  # pytest-json-report
    "report_log": None,  # pytest-reportlog
    "cucumber_json_path": None,  # pytest-bdd
    "allure_report_dir": None,  # allure-pytest
    "benchmark_autosave": None,  # pytest-benchmark
    "benchmark_save": None,
    # Snapshots
    "update_snapshots": False,  # syrupy
    "warn_unused_snapshots": True,
    "snapshot_update": False,  # pytest-snapshot
    "inline_snapshot": "disable",  # inline-snapshot then compares with the stored value, as it does in CI.
    "force_regen": False,  # pytest-regressions
    "regen_all": False,
}


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config, args):
    # pytest-cov starts in this hook. It writes data files, and a partial run cannot meet its threshold.
    early_config.known_args_namespace.cov_source = []
    # pytest opens this file before pytest_cmdline_main.
    if early_config.known_args_namespace.debug:
        args.append(f"--debug={os.devnull}")
    yield


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config):
    options = vars(config.option)
    options.update({name: value for name, value in OPTION_OVERRIDES.items() if name in options})
    # xdist gives each worker a subdirectory of the controller's basetemp.
    if config.option.basetemp and not hasattr(config, "workerinput"):
        config.option.basetemp = str(TEMP_DIRECTORY / "basetemp")
    # "-o cache_dir" would be an unknown option under "-p no:cacheprovider", which --strict-config rejects.
    config._inicache["cache_dir"] = str(TEMP_DIRECTORY / "cache")
    yield


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup():
    outcome = yield
    fixture = None if outcome.excinfo else outcome.get_result()
    # pytest-regressions writes a missing baseline to `original_datadir` under any options, so the next run would pass.
    if type(fixture).__module__.startswith("pytest_regressions."):
        fixture.original_datadir = TEMP_DIRECTORY / "baselines"


class FileFilter:
    """Restricts the collection of a directory to `files`."""

    def __init__(self, files):
        self.paths = {path for file in files for path in [file, *file.parents]}

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path):
        return collection_path not in self.paths


def pytest_configure(config):
    file_list = TEMP_DIRECTORY / "test-files.json"
    if file_list.exists():
        files = json.loads(file_list.read_text(encoding="utf-8"))
        if files:
            config.pluginmanager.register(FileFilter([config.invocation_params.dir / file for file in files]))
        else:
            config.args = []
