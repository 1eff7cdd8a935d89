"""Attributes a teardown error of a class, module, package or session to the tests that used what was torn down."""

import traceback
from collections import defaultdict

import pytest


class SharedResource:
    """One instance of a fixture, or a collector. A parameterized fixture has an instance for each parameter."""

    def __init__(self):
        self.items = {}
        self.dependencies = []


class TeardownTracker:
    """A pytest plugin that calls `on_error(item, message)` for each test that used a resource whose finalizer raises.

    pytest implements xunit-style and unittest teardowns as fixtures, and those of a package as its finalizers.
    """

    def __init__(self, on_error):
        self.on_error = on_error
        # The keys are fixture definitions and collectors.
        self.resources = defaultdict(SharedResource)
        self.attributed_errors = {}

    def is_attributed(self, error):
        if id(error) in self.attributed_errors:
            return True
        # pytest raises the errors of several finalizers as a group.
        return type(error).__name__.endswith("ExceptionGroup") and all(map(self.is_attributed, error.exceptions))

    def track_finalizers(self, owner, resource, description):
        """Wraps each finalizer that is added to `owner`, a fixture request or a collector."""
        add_finalizer = owner.addfinalizer

        def add_tracked_finalizer(finalizer):
            def run_finalizer():
                try:
                    finalizer()
                except (Exception, SystemExit, pytest.fail.Exception) as error:
                    # The finalizers of a collector include those of the fixtures in its scope.
                    if not self.is_attributed(error):
                        self.attributed_errors[id(error)] = error
                        cause = "".join(traceback.format_exception_only(type(error), error)).strip()
                        for item in resource.items:
                            self.on_error(item, f"The teardown of {description} failed.\n{cause}")
                    raise

            add_finalizer(run_finalizer)

        owner.addfinalizer = add_tracked_finalizer

    def track_dependencies(self, request, resource):
        """Records the fixtures that `request` uses. A later test gets the cached value without requesting them."""
        get_fixture_value = request.getfixturevalue

        def get_tracked_fixture_value(argname):
            value = get_fixture_value(argname)
            dependency = self.resources.get(request._fixture_defs.get(argname))
            if dependency:
                resource.dependencies.append(dependency)
            return value

        request.getfixturevalue = get_tracked_fixture_value

    def pytest_collectstart(self, collector):
        self.track_finalizers(collector, self.resources[collector], f'"{collector.name}"')

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_fixture_setup(self, fixturedef, request):
        self.resources.pop(fixturedef, None)
        if request.scope != "function":
            resource = self.resources[fixturedef]
            self.track_finalizers(request, resource, f'the {request.scope}-scoped fixture "{fixturedef.argname}"')
            self.track_dependencies(request, resource)
        yield

    def list_used_resources(self, item):
        # Unlike `item.fixturenames`, this has the fixtures requested with getfixturevalue, and resolves overrides.
        fixture_definitions = getattr(getattr(item, "_request", None), "_fixture_defs", {})
        keys = [*item.listchain(), *fixture_definitions.values()]
        resources = [self.resources[key] for key in keys if key in self.resources]
        for resource in resources:
            resources += [dependency for dependency in resource.dependencies if dependency not in resources]
        return resources

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_runtest_teardown(self, item):
        for resource in self.list_used_resources(item):
            resource.items[item] = None
        yield
