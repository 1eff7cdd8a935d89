import inspect
import os
import re
import traceback

from behave.formatter.json import JSONFormatter
from behave.step_registry import registry


def write_progress(location):
    """Writes the running scenario's location to SPEC_PROGRESS. spec reads that file to apply the timeout and name the scenario."""
    with open(os.environ["SPEC_PROGRESS"], "w", encoding="utf-8") as file:
        file.write(location)


def unescape_cell(cell):
    return re.sub(r"\\([\\n])", lambda match: "\n" if match[1] == "n" else "\\", cell)


def serialize_definition(definition):
    return {"location": str(definition.location), "pattern": definition.pattern}


def format_failure(step):
    """behave's JSON has no message for an exception, and no line for a bare assert."""
    frames = [frame for frame in traceback.extract_tb(step.exc_traceback) if frame.filename and "site-packages" not in frame.filename and "/behave/" not in frame.filename]
    summary = "".join(traceback.format_exception_only(type(step.exception), step.exception))
    return summary + "".join(traceback.format_list(frames[-2:]))


class Report(JSONFormatter):
    """behave's JSON, with every step's definition. The built-in formatter omits the undefined steps that follow a failure."""

    def __init__(self, *args):
        super().__init__(*args)
        self.scenarios = []
        self.step_elements = []

    def feature(self, feature):
        super().feature(feature)
        # behave unescapes only the pipe character in a cell. Scenarios may share a Background's table.
        steps = [step for scenario in feature.walk_scenarios() for step in scenario.all_steps]
        for table in {id(step.table): step.table for step in steps if step.table}.values():
            for cells in [table.headings, *(row.cells for row in table.rows)]:
                cells[:] = map(unescape_cell, cells)

    def scenario(self, scenario):
        super().scenario(scenario)
        self.scenarios.append((scenario, self.current_feature_element))
        write_progress(str(scenario.location))

    def step(self, step):
        super().step(step)
        self.step_elements.append((step, self.current_feature_element["steps"][-1]))

    def eof(self):
        write_progress("")
        for step, element in self.step_elements:
            definition = registry.find_step_definition(step)
            if definition:
                element["match"] = serialize_definition(definition)
                if step.exception and "result" in element:
                    element["result"]["error_message"] = format_failure(step)
                if inspect.isgeneratorfunction(definition.func):
                    element["result"] = {"status": "failed", "error_message": "This step has a yield, so behave never runs its body."}
            elif "undefined" in step.status.name:
                element.pop("match", None)
                element["result"] = {"status": "undefined"}
        # behave gives the status of a Rule's last scenario to the next Rule's Background.
        for scenario, element in self.scenarios:
            element["status"] = scenario.status.name
            if scenario.status.has_failed() and element["steps"]:
                element["steps"][0]["output"] = [scenario.captured.output]
        self.scenarios = []
        self.step_elements = []
        super().eof()

    def close(self):
        if self.feature_count > 0:
            self.write_json_feature_separator()
            self.write_json_feature({"definitions": [serialize_definition(definition) for definitions in registry.steps.values() for definition in definitions]})
        super().close()
