"""Records the executed lines and functions of the project's files through sys.monitoring."""

import sys
from _collections import defaultdict
from itertools import filterfalse
from sys import monitoring

DISABLE = monitoring.DISABLE
CO_OPTIMIZED = 1
# Stands for the start or resumption of a code object.
NO_LINE = 0
# The other ids are reserved for debuggers, coverage.py, profilers and optimizers.
TOOL_IDS = (4, 3)
# When a library function with one of these names returns, a server or worker may have received a request.
RECEIVE_FUNCTION_NAMES = {"accept", "readinto", "select", "data_received", "_recv_bytes"}
# For requests that arrive in another way, such as on stdin, this many calls of each function also check the timeline.
TIMELINE_CHECK_COUNT = 32

# Equal code objects may come from different files, and `id` raises an audit event.
get_identity = object.__hash__


def is_named_function(code):
    return bool(code.co_flags & CO_OPTIMIZED) and code.co_name[0] != "<" and code.co_name != "__annotate__"


class TracedCode:
    """A code object of the project."""

    def __init__(self, code, file, is_in_imported_file):
        self.code = code
        self.file = file
        self.is_function = is_named_function(code) or code.co_name == "<lambda>"
        # In Python 3.15, a body on the line of its header has no LINE event.
        is_inline = code.co_name == "<lambda>" or (
            self.is_function and all(line in (None, code.co_firstlineno) for _, _, line in code.co_lines())
        )
        events = monitoring.events
        self.events = events.PY_RESUME | (events.INSTRUCTION if is_inline else events.LINE)
        # Defining `def f(): return 1` executes the line, but not the statement on it.
        self.ignored_lines = {NO_LINE} | {
            line
            for constant in code.co_consts
            if type(constant) is type(code) and is_named_function(constant)
            for _, _, line in constant.co_lines()
        }
        self.is_import = is_in_imported_file and not code.co_flags & CO_OPTIMIZED

    def add_to_sources(self, sources, lines):
        source = sources.get(self.file) or sources.setdefault(self.file, {"lines": [], "functionLines": []})
        source["lines"] += filterfalse(self.ignored_lines.__contains__, lines)
        if self.is_function:
            source["functionLines"].append(self.code.co_firstlineno)


class LineTracer:
    def __init__(self, recorder, paths):
        self.recorder = recorder
        self.paths = paths
        # These four have the identities of code objects as keys.
        self.traced_codes = {}
        self.unwritten_lines = defaultdict(list)
        self.disabled_codes = set()
        # The first line of a function that the segment executed, and how often.
        self.entry_counters = {}
        self.imported_files = set()
        self.listen_addresses = set()
        self.tool_id = next((tool_id for tool_id in TOOL_IDS if monitoring.get_tool(tool_id) is None), None)
        if self.tool_id is None:
            recorder.record_unmeasured("Other tools use the free tool ids of sys.monitoring.")
            return
        monitoring.use_tool_id(self.tool_id, "specsource")
        events = monitoring.events
        monitoring.register_callback(self.tool_id, events.PY_START, self.handle_start)
        monitoring.register_callback(self.tool_id, events.PY_RESUME, self.handle_resume)
        monitoring.register_callback(self.tool_id, events.LINE, self.handle_line)
        monitoring.register_callback(self.tool_id, events.INSTRUCTION, self.handle_instruction)
        monitoring.register_callback(self.tool_id, events.PY_RETURN, self.handle_receive)
        monitoring.set_events(self.tool_id, events.PY_START)

    def handle_start(self, code, _offset):
        """Runs once for each code object. After that, its first line shows that a function was called."""
        self.recorder.guard(self.instrument_code, code)
        return DISABLE

    def instrument_code(self, code):
        file = self.paths.resolve_source(code.co_filename)
        if file is None:
            if code.co_name in RECEIVE_FUNCTION_NAMES:
                monitoring.set_local_events(self.tool_id, code, monitoring.events.PY_RETURN)
            return
        if code.co_name == "__annotate__":
            return
        if code.co_name == "<module>":
            # The frames above the module's are those of this method, `guard` and `handle_start`.
            module_name = sys._getframe(3).f_globals.get("__name__")
            if module_name != "__main__" and module_name in sys.modules:
                self.imported_files.add(file)
        traced = self.traced_codes[get_identity(code)] = TracedCode(code, file, file in self.imported_files)
        monitoring.set_local_events(self.tool_id, code, traced.events)
        self.handle_resume(code, 0)

    def handle_resume(self, code, _offset):
        self.handle_line(code, NO_LINE)
        return DISABLE

    def handle_instruction(self, code, _offset):
        return self.handle_line(code, code.co_firstlineno)

    def handle_line(self, code, line):
        # This runs hundreds of times for each test.
        if self.recorder.is_buffered:
            self.unwritten_lines[get_identity(code)].append(line)
            return DISABLE
        return None if self.recorder.guard(self.write_line, get_identity(code), line) else DISABLE

    def write_line(self, identity, line):
        """Returns whether the event must stay enabled."""
        if line != NO_LINE and self.traced_codes[identity].is_import:
            # Most executed lines are top-level code, which is written with the next other event.
            self.unwritten_lines[identity].append(line)
            return False
        self.recorder.follow_timeline()
        entry_line, count = self.entry_counters.get(identity, (line, 0))
        if line != entry_line or count == 0:
            self.unwritten_lines[identity].append(line)
            self.recorder.flush()
        if line == NO_LINE or line != entry_line:
            return False
        self.entry_counters[identity] = (line, count + 1)
        return count < TIMELINE_CHECK_COUNT

    def handle_receive(self, code, _offset, _value):
        self.recorder.guard(self.recorder.follow_timeline)
        if code.co_qualname == "socket.accept":
            self.recorder.guard(self.record_listener, sys._getframe(1))

    def record_listener(self, accept_frame):
        """The audit event for `bind` does not have a port that the system assigns."""
        address = accept_frame.f_locals["self"].getsockname()
        if isinstance(address, tuple) and address[1] not in self.listen_addresses:
            self.listen_addresses.add(address[1])
            self.recorder.write({"type": "listen", "address": str(address[1])})

    def restart_events(self):
        """Enables the events that have fired. `monitoring.restart_events` would do so for every tool and library."""
        identities, self.disabled_codes, self.entry_counters = self.disabled_codes, set(), {}
        for identity in list(identities):
            traced = self.traced_codes[identity]
            monitoring.set_local_events(self.tool_id, traced.code, 0)
            monitoring.set_local_events(self.tool_id, traced.code, traced.events)

    def take_sources(self):
        """Returns the `sources` of the unwritten lines, and the part of them that imports executed."""
        lines_by_identity, self.unwritten_lines = self.unwritten_lines, defaultdict(list)
        self.disabled_codes.update(lines_by_identity)
        sources, imported_sources = {}, {}
        for identity, lines in list(lines_by_identity.items()):
            traced = self.traced_codes[identity]
            traced.add_to_sources(sources, lines)
            if traced.is_import:
                traced.add_to_sources(imported_sources, lines)
        return sources, imported_sources
