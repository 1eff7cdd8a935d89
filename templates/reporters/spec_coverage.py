"""A pytest plugin that tells the coverage recorder which test or shared fixture is running."""

import sys

import pytest

RECORDER = getattr(sys, "specsource_recorder", None)
# No test belongs to this group.
SESSION_END_GROUP = "end of session"

# pytest imports this module before the project's plugins and conftest files.
if RECORDER:
    RECORDER.start()


class CoverageHost:
    """Collection is set-up for every test, because a module that several test files import is loaded only once."""

    def __init__(self, identify_test, teardowns):
        self.identify_test = identify_test
        self.teardowns = teardowns
        # The last element has the arguments of the recorder's current state.
        self.states = []
        self.groups_by_resource = {}

    def push_state(self, tests, group=None):
        self.states.append((tests, group))
        RECORDER.set_state(tests, group)

    def pop_state(self):
        self.states.pop()
        RECORDER.set_state(*self.states[-1])

    def create_label(self, item):
        test = self.identify_test(item)
        return [test["file"], *test["path"][:-1], test["path"][-1] + test["rowSuffix"]]

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_protocol(self, item):
        # A test lasts until the next one starts, so that what it leaves running is not set-up for every test.
        self.states.clear()
        self.push_state([self.create_label(item)])
        yield

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_fixture_setup(self, fixturedef, request):
        if request.scope == "function" or not self.states:
            yield
            return
        group = f"{fixturedef.argname} {len(self.groups_by_resource)}"
        self.groups_by_resource[self.teardowns.resources[fixturedef]] = group
        # Finalizers run in reverse order, so these two surround the fixture's own.
        fixturedef.addfinalizer(self.pop_state)
        self.push_state([], group)
        yield
        self.pop_state()
        fixturedef.addfinalizer(lambda: self.push_state([], group))

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_runtest_teardown(self, item):
        resources = self.teardowns.list_used_resources(item)
        groups = [self.groups_by_resource[resource] for resource in resources if resource in self.groups_by_resource]
        if groups:
            RECORDER.add_setup_groups([self.create_label(item)], groups)
        yield

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self):
        # The xdist controller runs no test. If it were a host, what it starts would not count for the workers' tests.
        if self.states:
            self.push_state([], SESSION_END_GROUP)
