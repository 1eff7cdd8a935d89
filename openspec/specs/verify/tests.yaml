# Written by "spec link". Commit it, and do not edit it.
version: 1
# prettier-ignore
links:
  - requirement: Every Then asserts something
    scenario: A TypeError is no evidence
    wording: v2-088464fbf9d8
    tests:
      vitest:
        - packages/engine/test/verification/then-definitions.test.ts > archive with cucumber-js > rejects every vacuous definition, and names it
    files: 8e7d330c2801
    bodies:
      packages/engine/test/verification/then-definitions.test.ts > archive with cucumber-js > rejects every vacuous definition, and names it: 2b3f8e4b3af1.b3d63c96d4b1
  - requirement: Every Then asserts something
    scenario: An empty second Then
    wording: v2-4a2a26178f7a
    tests:
      vitest:
        - packages/engine/test/verification/then-definitions.test.ts > archive with cucumber-js > rejects every vacuous definition, and names it
    files: 8e7d330c2801
    bodies:
      packages/engine/test/verification/then-definitions.test.ts > archive with cucumber-js > rejects every vacuous definition, and names it: 2b3f8e4b3af1.b3d63c96d4b1
  - requirement: One gate
    scenario: Code without a change
    wording: v2-1c2236fac669
    tests:
      vitest:
        - packages/cli/test/commands/verify.test.ts > verify.require_change > fails a range that edits application code without a change, by the setting of the base revision
    files: 039077fc4e86
    bodies:
      packages/cli/test/commands/verify.test.ts > verify.require_change > fails a range that edits application code without a change, by the setting of the base revision: d57912f7edf3.2bdd869efbb3
  - requirement: One gate
    scenario: The gates agree
    wording: v2-0bfde9591110
    tests:
      vitest:
        - test/team-simulation.test.ts > work %i is verified if archive accepts it, and archived if it is ready and its suite passes
        - test/team-simulation.test.ts > work 0 is verified if archive accepts it, and archived if it is ready and its suite passes
    files: ca17544270e7
    bodies:
      test/team-simulation.test.ts > work %i is verified if archive accepts it, and archived if it is ready and its suite passes: b92f7d3c11bd.abbf05efd6b1
      test/team-simulation.test.ts > work 0 is verified if archive accepts it, and archived if it is ready and its suite passes: b92f7d3c11bd.abbf05efd6b1
  - requirement: One gate
    scenario: The range starts at the default branch
    wording: v2-2e2de028b766
    tests:
      vitest:
        - packages/cli/test/commands/verify.test.ts > the range > covers the commits after the merge base with the default branch, and the uncommitted work
    files: 039077fc4e86
    bodies:
      packages/cli/test/commands/verify.test.ts > the range > covers the commits after the merge base with the default branch, and the uncommitted work: f8428376bbeb.19e3cf912234
