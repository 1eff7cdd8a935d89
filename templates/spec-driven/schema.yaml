name: spec-driven
version: 1
description: The workflow of OpenSpec projects. Scenarios are prose, until a capability opts in to running them.
artifacts:
  - id: proposal
    generates: proposal.md
    description: Why the change is wanted, and which capabilities it touches
    template: proposal.md
    instruction: Keep it under a page, and leave out how it will be built.
    requires: []
  - id: specs
    generates: specs/**/*.md
    description: What the change does to each capability, as requirements with scenarios
    template: spec.md
    instruction: |
      Write specs/<capability>/spec.md for each capability. Give each requirement one SHALL sentence and at least one scenario, with concrete values.
      - "## MODIFIED Requirements" holds the whole new requirement. To leave a scenario out, add the line "**Drops**: <its name>".
      - "## REMOVED Requirements" holds just the heading and a reason. "## RENAMED Requirements" holds "- FROM: <name>" and "- TO: <name>".
    requires: [proposal]
  - id: design
    generates: design.md
    description: How it will be built, and why that way
    template: design.md
    instruction: Record only what a reviewer could not guess. A small change needs none.
    requires: [proposal]
    optional: true
  - id: tasks
    generates: tasks.md
    description: The work, as a checklist
    template: tasks.md
    instruction: Write each task as a checkbox, in the order in which they can be done.
    requires: [specs, design]
apply:
  requires: [tasks]
  tracks: tasks.md
  instruction: Read the artefacts, work through the tasks in order, and tick each when it is done.
