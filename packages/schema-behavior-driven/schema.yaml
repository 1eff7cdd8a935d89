name: behavior-driven
version: 1
description: Scenarios that run. The acceptance tests come before the code, and a passing suite before the merge.
executable: true
artifacts:
  - id: proposal
    generates: proposal.md
    description: Why the change is wanted, and which capabilities it touches
    template: proposal.md
    instruction: Keep it under a page, and leave out how it will be built.
    requires: []
  - id: specs
    generates: specs/**/spec.md
    description: What the change does to each capability, as requirements with scenarios
    template: spec.md
    instruction: |
      Give each requirement one SHALL sentence, and a scenario for its usual case, each limit and each refusal.
      - Use the words of the business and concrete values: "quoted text" and numbers. Given is a state, When an action, Then what can be seen. One step per line.
      - For several rows of values, use "#### Scenario Outline:" and put "Examples:" in the fence.
      - One that an ordinary test will prove, through "spec link", has WHEN and THEN bullets in place of a fence.
      - A scenario that cannot be automated opens its fence with @manual.
      - "## MODIFIED Requirements" holds the whole new requirement. To leave a scenario out, add the line "**Drops**: <its name>".
      - "## REMOVED Requirements" holds just the heading and a reason. "## RENAMED Requirements" holds "- FROM: <name>" and "- TO: <name>".
    requires: [proposal]
  - id: design
    generates: design.md
    description: How it will be built, and why that way
    template: design.md
    instruction: Write it only if there is something that a reviewer could not guess. A few lines are often enough.
    requires: [proposal]
    optional: true
  - id: tasks
    generates: tasks.md
    description: The work, with the acceptance tests first
    template: tasks.md
    instruction: Write each task as a checkbox. Keep the acceptance tests ahead of the application, and leave them out only if no behaviour changes.
    requires: [specs]
apply:
  requires: [tasks]
  tracks: tasks.md
  instruction: Follow the rule, not just its examples, and tick each task when it is done.
