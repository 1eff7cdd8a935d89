"""A pytest plugin that writes the same JSON records as spec's other reporters."""

import os
import re
from json import dumps, loads
from pathlib import Path

import pytest

from spec_coverage import RECORDER, CoverageHost
from spec_teardowns import TeardownTracker

REPORT_FILE = Path(os.environ["SPEC_TEST_REPORT"])
DESELECTED_ROW = {"status": "skipped", "message": "pytest's settings deselect it.", "isDeselected": True}


def get_node_file(node):
    # A node id has no usable path if the file is outside the rootdir. pytest 6 has only `fspath`.
    return str(getattr(node, "path", None) or node.fspath)


def identify_test(item):
    """Returns the `file`, `path` and `rowSuffix` of the record for `item`, from its node id at the first call."""
    if not hasattr(item, "spec_test"):
        names, bracket, parameters = item.nodeid.partition("::")[2].partition("[")
        item.spec_test = {"file": get_node_file(item), "path": names.split("::"), "rowSuffix": bracket + parameters}
    return item.spec_test


def get_failure_message(report):
    crash = getattr(report.longrepr, "reprcrash", None)
    return crash.message if crash else report.longreprtext


def format_collection_error(report):
    """Puts the exception before its traceback, because spec truncates a long message at the end."""
    lines = report.longreprtext.splitlines()
    start = len(lines)
    while start > 0 and re.match(r"E( |$)", lines[start - 1]):
        start -= 1
    return "\n".join([line[4:] for line in lines[start:]] + lines[:start])


def open_records(file):
    """Opens `file` before any test runs, because a test's mock of `open` or of the file system outlasts its report."""
    return open(file, "ab", buffering=0)


def append_record(stream, **record):
    stream.write(dumps(record).encode() + b"\n")


def read_records(file):
    # A worker that crashed can leave a last line without a newline.
    return [loads(line) for line in file.read_text(encoding="utf-8").split("\n")[:-1]]


class ResultRecorder:
    """Records the results of the tests that this process runs in `file`. Each xdist worker has its own."""

    def __init__(self, file):
        self.stream = open_records(file)
        self.tests_by_nodeid = {}
        self.teardowns = TeardownTracker(self.record_teardown_error)

    def record_teardown_error(self, item, message):
        append_record(self.stream, **identify_test(item), status="failed", message=message)

    def pytest_itemcollected(self, item):
        # xdist's --dist=loadgroup later appends the group name to the node id.
        identify_test(item)

    def pytest_deselected(self, items):
        for item in items:
            append_record(self.stream, **identify_test(item), **DESELECTED_ROW)

    def pytest_collection_finish(self, session):
        tests = [{**identify_test(item), "nodeid": item.nodeid} for item in session.items]
        self.tests_by_nodeid = {item.nodeid: identify_test(item) for item in session.items}
        append_record(self.stream, collected=tests)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_makereport(self, item, call):
        report = (yield).get_result()
        report.spec_test = identify_test(item)
        # pytest reports the teardown error of a shared fixture for the last test in its scope, even if that test does
        # not use the fixture.
        report.spec_is_attributed = (
            call.when == "teardown" and call.excinfo is not None and self.teardowns.is_attributed(call.excinfo.value)
        )

    def pytest_runtest_logreport(self, report):
        # A plugin can create a report without calling pytest_runtest_makereport.
        test = getattr(report, "spec_test", None) or self.tests_by_nodeid.get(report.nodeid)
        if test is None:
            return
        row = self.create_row(report)
        if row:
            append_record(self.stream, **test, **row)
        if report.when == "teardown":
            append_record(self.stream, finished=[test["file"], report.nodeid])

    @staticmethod
    def create_row(report):
        is_subtest = hasattr(report, "context")
        # The duration of a test includes those of its subtests.
        duration = {} if is_subtest else {"durationMs": report.duration * 1000}
        if getattr(report, "spec_is_attributed", False):
            return None
        if report.outcome == "rerun":
            return {"status": "failed", "message": "It failed at its first try."}
        if report.failed:
            suffix = f"\nIn the subtest {report.head_line}" if is_subtest else ""
            return {"status": "failed", "message": get_failure_message(report) + suffix, **duration}
        if hasattr(report, "wasxfail"):
            return {"status": "skipped", "message": "It is marked as expected to fail."}
        if report.skipped:
            return {"status": "skipped"}
        if report.when == "call" and not is_subtest:
            return {"status": "passed", **duration}
        return None

    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        (yield).get_result().spec_file = get_node_file(collector)

    def pytest_unconfigure(self):
        self.stream.close()


class ReportWriter:
    """Writes REPORT_FILE in the main process, from its own events and the files of each `ResultRecorder`."""

    def __init__(self):
        self.stream = open_records(REPORT_FILE)
        self.crash_messages = {}

    def pytest_collectreport(self, report):
        file = getattr(report, "spec_file", "")
        is_file = os.path.isfile(file)
        if report.failed:
            append_record(self.stream, file=file if is_file else None, error=format_collection_error(report))
        elif report.skipped and is_file:
            append_record(self.stream, file=file, error="The whole file is skipped. " + report.longreprtext)

    @pytest.hookimpl(optionalhook=True)
    def pytest_handlecrashitem(self, crashitem, report):
        self.crash_messages[crashitem] = report.longreprtext

    def pytest_warning_recorded(self, warning_message):
        # pytest only warns of an assertion that fails in another thread.
        if warning_message.category.__name__ == "PytestUnhandledThreadExceptionWarning":
            append_record(self.stream, error=str(warning_message.message))

    def pytest_unconfigure(self):
        collected_tests, finished_keys, rows = {}, set(), []
        for file in REPORT_FILE.parent.glob("worker-*"):
            for record in read_records(file):
                if "collected" in record:
                    collected_tests.update({(test["file"], test["nodeid"]): test for test in record["collected"]})
                elif "finished" in record:
                    finished_keys.add(tuple(record["finished"]))
                else:
                    rows.append(record)
        for key, test in collected_tests.items():
            if test["nodeid"] in self.crash_messages:
                rows.append({**test, "status": "failed", "message": self.crash_messages[test["nodeid"]]})
            elif key not in finished_keys:
                rows.append({**test, "status": "missing"})
        with self.stream:
            for record in [*rows, {"end": True}]:
                append_record(self.stream, **record)


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    worker_id = getattr(config, "workerinput", {}).get("workerid")
    if worker_id is None:
        config.pluginmanager.register(ReportWriter())
    # The xdist controller runs no test, and receives copies of the workers' reports.
    if not config.pluginmanager.has_plugin("dsession"):
        recorder = ResultRecorder(REPORT_FILE.with_name(f"worker-{worker_id or 'main'}"))
        config.pluginmanager.register(recorder)
        config.pluginmanager.register(recorder.teardowns)
        if RECORDER:
            config.pluginmanager.register(CoverageHost(identify_test, recorder.teardowns))
