# Written by spec. Commit it, and do not edit it.
version: 1
bases:
  - capability: light-work
    requirement: A change can be given up
    text: |
      ### Requirement: A change can be given up

      `archive --abandon` SHALL file a change away without merging it.

      #### Scenario: A red change is abandoned

      ```gherkin
      Given a written change "thanks" in which voters are told "Much obliged."
      When I run "spec archive thanks --abandon"
      Then it exits with 0
      And "openspec/specs/voting/spec.md" holds "Thank you for voting."
      ```
receipt:
  at: 2027-01-04T15:17:36.881Z
  commit: c30b85b18f8eadd759e41622ea666bc01683d325
  requirements:
    added: 0
    modified: 1
    removed: 0
    renamed: 0
  scenarios:
    passed: 85
    unproved: 0
    superseded: 1
    linked: 11
  skipped: []
  deltas:
    - capability: light-work
      digest: 588fdad02539249327aec64d86669e85
      entries:
        - 530cd0b0
