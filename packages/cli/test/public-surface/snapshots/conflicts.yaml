'[overlapping] spec check --json (exit 0)':
  diagnostics:
    - {code: overlap, file: openspec/changes/compatible/specs/basket/spec.md, hint: <prose>, line: 3, message: <prose>, severity: warning}
    - {code: overlap, file: openspec/changes/conflicting/specs/basket/spec.md, hint: <prose>, line: 3, message: <prose>, severity: warning}
    - {code: overlap, file: openspec/changes/first/specs/basket/spec.md, hint: <prose>, line: 3, message: <prose>, severity: warning}
  ok: true
'[overlapping] spec report --json (exit 0)':
  capabilities: [{counts: {failing: 0, manual: 0, prose: 2, proved: 0, stale: 0, superseded: 1, total: 3, unrun: 0}, name: basket}]
  changes:
    - approval: none
      counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}
      name: compatible
      overlaps: [{capability: basket, changes: [conflicting, first], requirement: Total}]
      readiness: {command: spec apply compatible, reason: <prose>, state: open}
      seal: none
      stage: proposed
      tasks: {complete: 0, total: 1}
    - approval: none
      counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}
      name: conflicting
      overlaps: [{capability: basket, changes: [compatible, first], requirement: Total}]
      readiness: {command: spec apply conflicting, reason: <prose>, state: unproved}
      seal: none
      stage: finished
      tasks: {complete: 1, total: 1}
    - approval: none
      counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}
      name: first
      overlaps: [{capability: basket, changes: [compatible, conflicting], requirement: Total}]
      readiness: {command: spec apply first, reason: <prose>, state: unproved}
      seal: none
      stage: finished
      tasks: {complete: 1, total: 1}
  counts: {failing: 0, manual: 0, prose: 2, proved: 0, stale: 0, superseded: 1, total: 3, unrun: 0}
  diagnostics: []
  file: spec-report.html
  format: html
  headline: {errors: 0, failing: 0, manual: 0, prose: 1, proved: 0, stale: 0, superseded: 0, total: 3, unrun: 2}
  ok: true
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: superseded}
    - {anchor: spec/basket/old/legacy, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Legacy, proof: prose, requirement: Old, state: prose}
    - {anchor: spec/basket/named/titled, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Titled, proof: prose, requirement: Named, state: prose}
    - {anchor: change/compatible/basket/total/six-items, capability: basket, change: compatible, file: openspec/changes/compatible/specs/basket/spec.md, line: 14, name: Six items, proof: steps, requirement: Total, state: unrun}
    - {anchor: change/conflicting/basket/total/two-items, capability: basket, change: conflicting, file: openspec/changes/conflicting/specs/basket/spec.md, line: 6, name: Two items, proof: steps, requirement: Total, state: unrun}
    - {anchor: change/first/basket/total/two-items, capability: basket, change: first, file: openspec/changes/first/specs/basket/spec.md, line: 6, name: Two items, proof: steps, requirement: Total, state: unrun}
'[overlapping] spec show first --diff --json (exit 0)':
  deltaCount: 3
  deltas:
    - description: <prose>
      diff: |2-
         ### Requirement: Total
         The basket SHALL do as shown.
         
         #### Scenario: Two items
         
         ```gherkin
         Given an empty basket
        -When 2 items are added
        -Then the total is 10
        +When 3 items are added
        +Then the total is 15
         ```
      file: openspec/changes/first/specs/basket/spec.md
      operation: MODIFIED
      requirement:
        line: 3
        name: Total
        scenarios:
          - line: 6
            name: Two items
            proof: steps
            rawText: |-
              ```gherkin
              Given an empty basket
              When 3 items are added
              Then the total is 15
              ```
        text: The basket SHALL do as shown.
      requirements:
        - line: 3
          name: Total
          scenarios:
            - line: 6
              name: Two items
              proof: steps
              rawText: |-
                ```gherkin
                Given an empty basket
                When 3 items are added
                Then the total is 15
                ```
          text: The basket SHALL do as shown.
      spec: basket
    - description: <prose>
      diff: |-
        -### Requirement: Old
        -The basket SHALL do as shown.
        -
        -#### Scenario: Legacy
        -- **WHEN** Legacy is tried
        -- **THEN** it is done
      file: openspec/changes/first/specs/basket/spec.md
      operation: REMOVED
      requirement:
        line: 16
        name: Old
        scenarios: []
        text: |-
          **Reason**: Unused.
          **Migration**: None.
      requirements:
        - line: 16
          name: Old
          scenarios: []
          text: |-
            **Reason**: Unused.
            **Migration**: None.
      spec: basket
    - {description: <prose>, file: openspec/changes/first/specs/basket/spec.md, line: 22, operation: RENAMED, rename: {from: Named, to: Renamed}, spec: basket}
  diagnostics: []
  id: first
  ok: true
  root: {path: <project>, source: nearest}
  title: first
'[overlapping] file <project>/openspec/changes/compatible/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Total
      text: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 2 items are added
        Then the total is 10
        ```
  version: 1
'[overlapping] file <project>/openspec/changes/conflicting/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Total
      text: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 2 items are added
        Then the total is 10
        ```
  version: 1
'[overlapping] file <project>/openspec/changes/first/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Named
      text: |
        ### Requirement: Named
        The basket SHALL do as shown.

        #### Scenario: Titled
        - **WHEN** Titled is tried
        - **THEN** it is done
    - capability: basket
      requirement: Total
      text: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 2 items are added
        Then the total is 10
        ```
    - capability: basket
      requirement: Old
      text: |
        ### Requirement: Old
        The basket SHALL do as shown.

        #### Scenario: Legacy
        - **WHEN** Legacy is tried
        - **THEN** it is done
  version: 1
'[overlapping] spec sync first --skip-tests --json (exit 0)':
  changes:
    - archivedAs: first
      change: first
      folder: openspec/changes/first
      path: <project>/openspec/changes/first
      receipt:
        at: <timestamp>
        deltas: [{capability: basket, digest: v2-9e26b0e63bf0345b64fa82b002899096, entries: [63ec8925, d0d8fcbb, f8691d92]}]
        requirements: {added: 0, modified: 1, removed: 1, renamed: 1}
        skipped: [tests]
      specsUpdated: true
      totals: {added: 0, modified: 1, removed: 1, renamed: 1}
  diagnostics: []
  dryRun: false
  files: [openspec/specs/basket/spec.md, features/specs/basket.feature, openspec/changes/first/.spec-lock.yaml]
  ok: true
  root: {path: <project>, source: nearest}
  sync:
    archivedAs: first
    change: first
    folder: openspec/changes/first
    path: <project>/openspec/changes/first
    receipt:
      at: <timestamp>
      deltas: [{capability: basket, digest: v2-9e26b0e63bf0345b64fa82b002899096, entries: [63ec8925, d0d8fcbb, f8691d92]}]
      requirements: {added: 0, modified: 1, removed: 1, renamed: 1}
      skipped: [tests]
    specsUpdated: true
    totals: {added: 0, modified: 1, removed: 1, renamed: 1}
'[synced] spec doctor --json (exit 0)':
  changes:
    - {command: spec apply compatible, name: compatible, reason: <prose>, state: open}
    - {command: spec rebase conflicting, name: conflicting, reason: <prose>, state: needs-rebase}
    - {command: spec archive first, name: first, reason: <prose>, state: already-merged}
  coverage: {measured: 0, notRun: 2, unmeasured: []}
  diagnostics: []
  hooks: []
  ok: true
  references: []
  root: {healthy: true, path: <project>, source: nearest, status: []}
  runners: [{name: cucumber-js, starts: true}]
  status: []
  store: null
'[synced] spec archive conflicting --json (exit 1)':
  archive: null
  diagnostics:
    - {code: conflict, file: openspec/changes/conflicting/specs/basket/spec.md, hint: <prose | spec rebase conflicting>, line: 6, message: <prose>, severity: error}
  ok: false
  root: {path: <project>, source: nearest}
  status: [{code: conflict, fix: <prose | spec rebase conflicting>, message: <prose>, severity: error}]
'[synced] spec rebase compatible --json (exit 0)':
  change: compatible
  conflicts: []
  diagnostics: []
  ok: true
  updated: [Total]
'[synced] spec rebase conflicting --json (exit 1)':
  change: conflicting
  conflicts: [Total]
  diagnostics: [{code: conflict-marker, file: openspec/changes/conflicting/specs/basket/spec.md, line: 6, message: <prose>, severity: error}]
  ok: false
  updated: []
'[synced] spec check conflicting --json (exit 1)':
  diagnostics:
    - {code: conflict-marker, file: openspec/changes/conflicting/specs/basket/spec.md, hint: <prose>, line: 6, message: <prose>, severity: error}
  ok: false
'[synced] spec archive first --skip-tests --json (exit 0)':
  archive:
    archivedAs: <date>-first
    change: first
    folder: openspec/changes/archive/<date>-first
    path: <project>/openspec/changes/archive/<date>-first
    receipt:
      at: <timestamp>
      commit: <commit>
      deltas: [{capability: basket, digest: v2-9e26b0e63bf0345b64fa82b002899096, entries: [63ec8925, d0d8fcbb, f8691d92]}]
      requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
      skipped: [tests]
    specsUpdated: true
    totals: {added: 0, modified: 1, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-first
      change: first
      folder: openspec/changes/archive/<date>-first
      path: <project>/openspec/changes/archive/<date>-first
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-9e26b0e63bf0345b64fa82b002899096, entries: [63ec8925, d0d8fcbb, f8691d92]}]
        requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
        skipped: [tests]
      specsUpdated: true
      totals: {added: 0, modified: 1, removed: 0, renamed: 0}
  diagnostics: []
  dryRun: false
  files: [features/changes/first/basket.feature, openspec/changes/first/.spec-lock.yaml, openspec/changes/first]
  ok: true
  root: {path: <project>, source: nearest}
'[synced] spec show basket#Renamed --history --json (exit 0)':
  capability: basket
  diagnostics: []
  history:
    - {change: first, commit: <commit>, date: <date>, folder: openspec/changes/archive/<date>-first, formerName: Named, lines: [], operation: RENAMED, requirement: Renamed, why: 'Customers have asked for it, again and again, and for a long time.'}
  ok: true
  pending: []
  requirement: Renamed
'[synced] file <project>/openspec/changes/archive/<date>-first/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Named
      text: |
        ### Requirement: Named
        The basket SHALL do as shown.

        #### Scenario: Titled
        - **WHEN** Titled is tried
        - **THEN** it is done
    - capability: basket
      requirement: Total
      synced: true
      text: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 3 items are added
        Then the total is 15
        ```
      unsynced: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 2 items are added
        Then the total is 10
        ```
    - capability: basket
      requirement: Old
      text: |
        ### Requirement: Old
        The basket SHALL do as shown.

        #### Scenario: Legacy
        - **WHEN** Legacy is tried
        - **THEN** it is done
  receipt:
    at: <timestamp>
    commit: <commit>
    deltas: [{capability: basket, digest: v2-9e26b0e63bf0345b64fa82b002899096, entries: [63ec8925, d0d8fcbb, f8691d92]}]
    requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
    skipped: [tests]
  synced: <timestamp>
  version: 1
'[synced] file <project>/openspec/changes/compatible/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Total
      text: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 3 items are added
        Then the total is 15
        ```
  version: 1
'[synced] file <project>/openspec/changes/conflicting/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Total
      text: |
        ### Requirement: Total
        The basket SHALL do as shown.

        #### Scenario: Two items

        ```gherkin
        Given an empty basket
        When 3 items are added
        Then the total is 15
        ```
  version: 1
'[synced] file <project>/openspec/changes/conflicting/specs/basket/spec.md': |
  ## MODIFIED Requirements

  ### Requirement: Total
  The basket SHALL do as shown.

  <<<<<<< this change
  #### Scenario: Two items

  ```gherkin
  Given an empty basket
  When 4 items are added
  Then the total is 20
  ```
  =======
  #### Scenario: Two items

  ```gherkin
  Given an empty basket
  When 3 items are added
  Then the total is 15
  ```
  >>>>>>> source of truth
