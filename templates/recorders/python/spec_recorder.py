"""Divides what one process executes into segments. engine/src/runners/recording/records.ts defines the records.

A test runner writes a segment at each test boundary. Any other process writes each line when it first executes it, so
nothing is lost when the process is killed, and it needs neither a signal handler nor a thread.

The syntax of this file must be valid in every version, because a version that cannot be measured reports that here.
"""

import atexit
import os
import sys

# These functions are captured early, because tests may replace them.
from io import FileIO
from os import getpid, stat

from spec_json import format_json, parse_json


def format_base36(number):
    return (format_base36(number // 36) if number >= 36 else "") + "0123456789abcdefghijklmnopqrstuvwxyz"[number % 36]


def append_records(file, records):
    lines = [format_json({key: value for key, value in record.items() if value is not None}) for record in records]
    with FileIO(file, "a") as stream:
        stream.write("".join(line + "\n" for line in lines).encode())


class Recorder:
    def __init__(self, settings):
        self.directory = settings["directory"]
        self.root = settings["root"]
        self.has_host = bool(settings.get("hasHost"))
        self.timeline_file = os.path.join(self.directory, "timeline")
        self.unmeasured_reason = None
        self.tracer = self.spawner = None
        self.open_process(settings.get("spawnId"), settings.get("offset"))
        if sys.version_info >= (3, 12):
            self.guard(self.install_hooks, settings)
        else:
            version = sys.version.split()[0]
            self.unmeasured_reason = "It runs on Python %s, and recording needs Python 3.12 or later." % version
        atexit.register(self.guard, self.finish)
        if settings.get("test"):
            self.set_state([settings["test"]])
            self.is_buffered, self.load_offset = False, self.offset
        # Outside a host's tree this may be a launcher, such as poetry, whose version does not matter.
        if self.unmeasured_reason and (self.has_host or self.is_host):
            self.flush()

    def open_process(self, parent_id, offset):
        self.id = "%s.%s" % (parent_id or "", format_base36(getpid()))
        self.file = "%s%s%s.ndjson" % (self.directory, os.sep, self.id)
        self.is_host = self.is_buffered = False
        self.offset = self.timeline_size = self.read_timeline_size() if offset is None else offset
        # The offset at which a host was outside every test and group.
        self.load_offset = None
        # For each list in a segment, such as `reads`, its values.
        self.accesses = {}
        self.unwritten_accesses = []
        self.write({"type": "process", "parentId": parent_id})

    def install_hooks(self, settings):
        from spec_accesses import AccessWatcher
        from spec_paths import PathResolver
        from spec_spawner import Spawner
        from spec_tracer import LineTracer

        paths = PathResolver(self)
        self.spawner = Spawner(self, settings.get("originalVariables", {}))
        self.tracer = LineTracer(self, paths)
        watcher = AccessWatcher(self, paths)
        handlers = dict(watcher.audit_handlers, **self.spawner.audit_handlers)

        def handle_audit_event(name, args):
            if name in handlers:
                self.guard(handlers[name], *args)

        sys.addaudithook(handle_audit_event)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=lambda: self.guard(self.handle_fork))

    def guard(self, callback, *args):
        """Calls `callback`. An error must not reach the application, so it only marks the segments as incomplete."""
        try:
            return callback(*args)
        except RecursionError:
            return None
        except Exception as error:
            self.unmeasured_reason = self.unmeasured_reason or "Recording failed: %r." % (error,)
            return None

    def write(self, record):
        append_records(self.file, [record])

    def read_timeline_size(self):
        try:
            return stat(self.timeline_file).st_size
        except OSError:
            return 0

    def start(self):
        """Called by a test runner before it loads the project. The first `set_state` then makes it a host."""
        self.is_buffered = not self.has_host

    def set_state(self, tests, group=None):
        """Called by a host with the labels of the running tests, or with the group whose set-up begins."""
        if not self.has_host:
            self.guard(self.change_state, tests, group)

    def add_setup_groups(self, tests, groups):
        """Called by a host to declare that the running `tests` use the set-up of each of `groups`."""
        if self.is_host:
            records = [{"id": self.id, "tests": tests, "group": group} for group in groups]
            self.guard(append_records, self.timeline_file, records)

    def change_state(self, tests, group):
        if not self.is_host:
            self.is_host = self.is_buffered = True
            append_records(self.timeline_file, [{"id": self.id, "tests": []}])
            self.offset = self.load_offset = self.read_timeline_size()
        self.flush()
        append_records(self.timeline_file, [{"id": self.id, "tests": tests, "group": group}])
        self.start_segment(self.read_timeline_size())

    def start_segment(self, offset):
        self.offset = offset
        self.accesses = {}
        if self.tracer:
            self.tracer.restart_events()

    def follow_timeline(self):
        """Starts a segment if a test has started or ended, in a process that is not a host."""
        if self.is_host or self.is_buffered or self.read_timeline_size() == self.timeline_size:
            return
        start = self.timeline_size
        with FileIO(self.timeline_file) as stream:
            stream.seek(start)
            data = stream.readall()
        data = data[: data.rfind(b"\n") + 1]
        self.timeline_size = start + len(data)
        host_ids = (parse_json(line.decode())["id"] for line in data.splitlines())
        # The boundaries of a parallel worker's tests do not concern the children of another.
        if any(not self.has_host or self.id.startswith((host_id + ".", host_id + "~")) for host_id in host_ids):
            self.flush()
            self.start_segment(self.timeline_size)
            if self.spawner.running_spawn_ids:
                self.flush()

    def record_access(self, key, value):
        """Adds `value` to the list `key` of the current segment."""
        self.follow_timeline()
        values = self.accesses.setdefault(key, set())
        if value not in values:
            values.add(value)
            self.unwritten_accesses.append((key, value))
            if not self.is_buffered:
                self.flush()

    def record_unmeasured(self, reason):
        """Marks this segment and every later one as incomplete."""
        self.unmeasured_reason = self.unmeasured_reason or reason
        if not self.is_buffered:
            self.follow_timeline()
            self.flush()

    def flush(self):
        sources, imported_sources = self.tracer.take_sources() if self.tracer else ({}, {})
        segment = {"type": "segment", "offset": self.offset, "unmeasuredReason": self.unmeasured_reason}
        if sources:
            segment["sources"] = sources
        accesses, self.unwritten_accesses = self.unwritten_accesses, []
        if self.spawner:
            accesses += [("spawnIds", spawn_id) for spawn_id in self.spawner.take_spawn_ids()]
        for key, value in accesses:
            segment.setdefault(key, []).append(value)
        self.write(segment)
        # A module is loaded once, so the tests that import it later execute none of its top-level code.
        if imported_sources and self.is_host and self.offset != self.load_offset:
            self.write({"type": "segment", "offset": self.load_offset, "sources": imported_sources})

    def handle_fork(self):
        self.has_host = self.has_host or self.is_host
        self.tracer.take_sources()
        self.spawner.reset()
        self.open_process(self.id, None)
        self.start_segment(self.offset)

    def finish(self):
        """Called at exit. The session kills the processes that are left, so they write their coverage first."""
        if self.tracer or self.is_host:
            self.flush()
        self.is_buffered = False
        if self.spawner:
            self.spawner.request_flush()
