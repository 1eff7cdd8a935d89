'[code without a change] spec guard --staged --json (exit 1)':
  diagnostics:
    - {code: mixed-zones, file: acceptance-tests/step-definitions/basket.mjs, hint: <prose | acceptance-tests/step-definitions/basket.mjs | spec commit -m <message> | src/basket.mjs>, line: 1, message: <prose>, severity: error}
  files: [{file: acceptance-tests/step-definitions/basket.mjs, zone: tests}, {file: src/basket.mjs, zone: code}]
  ok: false
'[code without a change] spec report --since start --format markdown --json (exit 0)':
  capabilities:
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 1, total: 1, unrun: 0}, name: basket}
    - {counts: {failing: 0, manual: 0, prose: 1, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: legacy}
  changes:
    - {approval: none, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: dropped, overlaps: [], readiness: {command: spec apply dropped, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
    - {approval: none, counts: {failing: 0, manual: 1, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: manual, overlaps: [], readiness: {command: spec approve manual, reason: <prose>, state: approval}, seal: none, stage: finished, tasks: {complete: 1, total: 1}}
    - {approval: none, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 0, unrun: 0}, name: retire, overlaps: [], readiness: {command: spec archive retire, reason: <prose>, state: ready}, seal: none, stage: finished, tasks: {complete: 1, total: 1}}
  counts: {failing: 0, manual: 0, prose: 1, proved: 0, stale: 0, superseded: 1, total: 2, unrun: 0}
  diagnostics: []
  format: markdown
  headline: {errors: 0, failing: 0, manual: 1, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}
  markdown: <prose | src/basket.mjs>
  ok: true
  range:
    active: []
    archived: []
    codeWithoutChange: [src/basket.mjs]
    givenUp: []
    links: []
    reverted: []
    scenarios: []
    settled: []
    since: start
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: superseded}
    - {anchor: spec/legacy/old/legacy, capability: legacy, file: openspec/specs/legacy/spec.md, line: 11, name: Legacy, proof: prose, requirement: Old, state: prose}
    - {anchor: change/dropped/basket/gifts/one-gift, capability: basket, change: dropped, file: openspec/changes/dropped/specs/basket/spec.md, line: 6, name: One gift, proof: steps, requirement: Gifts, state: unrun}
    - {anchor: change/manual/basket/total/two-items, capability: basket, change: manual, file: openspec/changes/manual/specs/basket/spec.md, line: 6, name: Two items, proof: manual, requirement: Total, state: manual}
'[archived] spec archive manual --json (exit 1)':
  archive: null
  diagnostics:
    - {code: no-longer-proved, file: openspec/changes/manual/specs/basket/spec.md, hint: <prose | spec approve manual>, line: 6, message: <prose>, severity: error}
  ok: false
  root: {path: <project>, source: nearest}
  status: [{code: no-longer-proved, fix: <prose | spec approve manual>, message: <prose>, severity: error}]
'[archived] spec approve manual --json (exit 0)':
  approval:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Total}]
    requirements: [{capability: basket, digest: v2-12fad2fe02f68b25e3fee8e479d06ce7, requirement: Total}]
    scenarios: [{capability: basket, digest: v2-b7dafbbdfb4febdc7ab8f7d62159dbe0, requirement: Total, scenario: Two items}]
  change: manual
  diagnostics: []
  ok: true
  withdrawn: [Two items]
'[archived] spec archive manual retire --json (exit 0)':
  archive:
    archivedAs: <date>-manual
    change: manual
    folder: openspec/changes/archive/<date>-manual
    path: <project>/openspec/changes/archive/<date>-manual
    receipt:
      at: <timestamp>
      commit: <commit>
      deltas: [{capability: basket, digest: v2-7bd98e0503cdcc5ffa34e6d02842ecfc, entries: [b125c11f]}]
      requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
      scenarios: {passed: 0, superseded: 1, unproved: 1}
      skipped: []
      withdrawn: [Two items]
    specsUpdated: true
    totals: {added: 0, modified: 1, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-manual
      change: manual
      folder: openspec/changes/archive/<date>-manual
      path: <project>/openspec/changes/archive/<date>-manual
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-7bd98e0503cdcc5ffa34e6d02842ecfc, entries: [b125c11f]}]
        requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
        scenarios: {passed: 0, superseded: 1, unproved: 1}
        skipped: []
        withdrawn: [Two items]
      specsUpdated: true
      totals: {added: 0, modified: 1, removed: 0, renamed: 0}
    - archivedAs: <date>-retire
      change: retire
      folder: openspec/changes/archive/<date>-retire
      path: <project>/openspec/changes/archive/<date>-retire
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: legacy, digest: v2-b7b9e4d799cf6efb26fcf310eb57b481, entries: [05fa80c8]}]
        requirements: {added: 0, modified: 0, removed: 1, renamed: 0}
        scenarios: {passed: 0, superseded: 1, unproved: 1}
        skipped: []
      specsUpdated: true
      totals: {added: 0, modified: 0, removed: 1, renamed: 0}
  diagnostics: []
  dryRun: false
  files:
    - openspec/changes/retire/retired/legacy.md
    - openspec/specs/basket/spec.md
    - openspec/specs/legacy/spec.md
    - features/specs/basket.feature
    - openspec/changes/manual/.spec-lock.yaml
    - openspec/changes/retire/.spec-lock.yaml
    - openspec/changes/manual
    - openspec/changes/retire
  ok: true
  root: {path: <project>, source: nearest}
'[archived] spec report --since start --format markdown --json (exit 0)':
  capabilities: [{counts: {failing: 0, manual: 1, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: basket}]
  changes:
    - {approval: none, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 1}, name: discount, overlaps: [], readiness: {command: spec apply discount, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
  counts: {failing: 0, manual: 1, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}
  diagnostics: []
  format: markdown
  headline: {errors: 0, failing: 0, manual: 1, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}
  markdown: <prose>
  ok: true
  range:
    active: [discount]
    archived: [manual, retire]
    codeWithoutChange: []
    givenUp: [dropped]
    links: []
    reverted: []
    scenarios:
      - {capability: basket, file: openspec/specs/basket/spec.md, kind: made-manual, line: 11, name: Two items, requirement: Total, wasUnproved: false}
      - {capability: legacy, file: openspec/specs/legacy/spec.md, kind: removed, line: 1, name: Legacy, requirement: Old, wasUnproved: true}
      - {capability: basket, file: openspec/changes/discount/specs/basket/spec.md, kind: added, line: 6, name: Ten items are cheaper, proposedBy: discount, requirement: Discount, wasUnproved: false}
    settled: []
    since: start
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: manual, requirement: Total, state: manual}
    - {anchor: change/discount/basket/discount/ten-items-are-cheaper, capability: basket, change: discount, file: openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, proof: steps, requirement: Discount, state: unrun}
'[archived] spec test --since start --allow-empty --json (exit 0)':
  diagnostics: []
  leftOut: []
  notRun: [discount]
  ok: true
  scenarios: []
  unproved: 1
'[archived] file <project>/openspec/changes/archive/<date>-dropped/.spec-lock.yaml':
  receipt:
    abandoned: true
    at: <timestamp>
    commit: <commit>
    requirements: {added: 0, modified: 0, removed: 0, renamed: 0}
    skipped: [tests, specs, 1 unticked task]
  version: 1
'[archived] file <project>/openspec/changes/archive/<date>-manual/.spec-lock.yaml':
  approval:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Total}]
    requirements: [{capability: basket, digest: v2-12fad2fe02f68b25e3fee8e479d06ce7, requirement: Total}]
    scenarios: [{capability: basket, digest: v2-b7dafbbdfb4febdc7ab8f7d62159dbe0, requirement: Total, scenario: Two items}]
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
  receipt:
    at: <timestamp>
    commit: <commit>
    deltas: [{capability: basket, digest: v2-7bd98e0503cdcc5ffa34e6d02842ecfc, entries: [b125c11f]}]
    requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
    scenarios: {passed: 0, superseded: 1, unproved: 1}
    skipped: []
    withdrawn: [Two items]
  version: 1
'[archived] file <project>/openspec/changes/archive/<date>-retire/.spec-lock.yaml':
  bases:
    - capability: legacy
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
    deltas: [{capability: legacy, digest: v2-b7b9e4d799cf6efb26fcf310eb57b481, entries: [05fa80c8]}]
    requirements: {added: 0, modified: 0, removed: 1, renamed: 0}
    scenarios: {passed: 0, superseded: 1, unproved: 1}
    skipped: []
  version: 1
