"""Tells the coverage recorder which scenario or feature is running. A formatter is not told when a scenario ends."""
import sys

from behave.model import Feature, Scenario, ScenarioOutline


def install_coverage_host():
    recorder = getattr(sys, "specsource_recorder", None)
    if recorder is None:
        return
    run_feature, run_scenario = Feature.run, Scenario.run

    def run_recorded_feature(feature, runner):
        recorder.set_state([], feature.filename)
        try:
            return run_feature(feature, runner)
        finally:
            recorder.set_state([])

    def run_recorded_scenario(scenario, runner):
        # behave appends the row's number to the name of an outline.
        title = scenario.parent.name if isinstance(scenario.parent, ScenarioOutline) else scenario.name
        recorder.set_state([[title]], scenario.feature.filename)
        try:
            return run_scenario(scenario, runner)
        finally:
            recorder.set_state([], scenario.feature.filename)

    Feature.run, Scenario.run = run_recorded_feature, run_recorded_scenario
    recorder.set_state([])
