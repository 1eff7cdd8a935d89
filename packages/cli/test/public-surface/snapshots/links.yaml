'[linked] spec link --suggest --json (exit 0)':
  diagnostics: []
  ok: true
  suggestions:
    - address: basket#Expires
      capability: basket
      file: openspec/specs/basket/spec.md
      line: 22
      requirement: Expiry
      scenario: Expires
      tests:
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > expires, line: 3, score: 5.7}
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > is shared, line: 4, score: 0.5}
    - address: basket#Shared
      capability: basket
      file: openspec/specs/basket/spec.md
      line: 29
      requirement: Sharing
      scenario: Shared
      tests:
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > is shared, line: 4, score: 7}
        - {file: test/basket.test.mjs, id: test/basket.test.mjs > a basket > expires, line: 3, score: 0.5}
"[linked] spec link basket#Expires 'test/basket.test.mjs > a basket > expires' basket#Shared 'is shared' --json (exit 0)":
  diagnostics: []
  files: [openspec/specs/basket/tests.yaml]
  links:
    - {capability: basket, dropped: [], requirement: Expiry, scenario: Expires, tests: [test/basket.test.mjs > a basket > expires]}
    - {capability: basket, dropped: [], requirement: Sharing, scenario: Shared, tests: [test/basket.test.mjs > a basket > is shared]}
  ok: true
'[linked] spec link --list --json (exit 0)':
  diagnostics: []
  ok: true
  tests:
    - {id: test/basket.test.mjs > a basket > expires, runner: unit, scenarios: [basket#Expires]}
    - {id: test/basket.test.mjs > a basket > is shared, runner: unit, scenarios: [basket#Shared]}
'[linked] spec show basket#Expiry --json (exit 0)':
  diagnostics: []
  file: openspec/specs/basket/spec.md
  id: basket
  links: [{requirement: Expiry, scenario: Expires, tests: [test/basket.test.mjs > a basket > expires]}]
  metadata: {format: openspec, version: 1.0.0}
  ok: true
  overview: Holds what a customer is about to buy, and knows what it costs.
  requirementCount: 1
  requirements:
    - line: 19
      name: Expiry
      scenarios:
        - line: 22
          name: Expires
          proof: prose
          rawText: |-
            - **WHEN** Expires is tried
            - **THEN** it expires in 7 days
      text: The basket SHALL do as shown.
  root: {path: <project>, source: nearest}
  title: basket
'[linked] spec report --run --since start --json (exit 0)':
  capabilities: [{counts: {failing: 0, linked: 2, manual: 0, prose: 0, proved: 3, stale: 0, superseded: 0, total: 3, unrun: 0}, name: basket}]
  changes: []
  code:
    executedLineCount: 1
    files:
      - {executedLineCount: 1, file: src/basket.mjs, functions: [{isSetup: false, isShared: false, line: 1, name: total, requirementCount: 1, requirements: [spec/basket/total], scenarioCount: 1}], isEdited: false, lineCount: 1, state: loaded, unexecuted: []}
    isStale: false
    lineCount: 1
    requirements:
      - {address: basket#Total, anchor: spec/basket/total, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
      - {address: basket#Expiry, anchor: spec/basket/expiry, functionCounts: {particular: 0, setup: 0, shared: 0}, functions: [], isMeasured: true, isStale: false, reasons: []}
      - {address: basket#Sharing, anchor: spec/basket/sharing, functionCounts: {particular: 0, setup: 0, shared: 0}, functions: [], isMeasured: true, isStale: false, reasons: []}
  counts: {failing: 0, linked: 2, manual: 0, prose: 0, proved: 3, stale: 0, superseded: 0, total: 3, unrun: 0}
  diagnostics: []
  file: spec-report.html
  format: html
  headline: {errors: 0, failing: 0, linked: 2, manual: 0, prose: 0, proved: 3, stale: 0, superseded: 0, total: 3, unrun: 0}
  ok: true
  range:
    active: []
    archived: []
    codeWithoutChange: []
    givenUp: []
    links:
      - {capability: basket, kind: linked, name: Expires, tests: [test/basket.test.mjs > a basket > expires]}
      - {capability: basket, kind: linked, name: Shared, tests: [test/basket.test.mjs > a basket > is shared]}
    reverted: []
    scenarios: []
    settled: []
    since: start
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/basket/expiry/expires, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, proof: link, requirement: Expiry, state: proved}
    - {anchor: spec/basket/sharing/shared, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Shared, proof: link, requirement: Sharing, state: proved}
'[linked] file <project>/openspec/specs/basket/tests.yaml':
  links:
    - {bodies: {test/basket.test.mjs > a basket > expires: 543e43ee606b.543e43ee606b}, files: c6b620dbc7f3, requirement: Expiry, scenario: Expires, tests: {unit: [test/basket.test.mjs > a basket > expires]}, wording: v2-9575f3d2fbd1}
    - {bodies: {test/basket.test.mjs > a basket > is shared: 543e43ee606b.543e43ee606b}, files: c6b620dbc7f3, requirement: Sharing, scenario: Shared, tests: {unit: [test/basket.test.mjs > a basket > is shared]}, wording: v2-fa1af3aa8a32}
  version: 1
'[failing test] spec test --json (exit 1)':
  diagnostics: []
  leftOut: []
  ok: false
  scenarios:
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, requirement: Total, status: passed}
    - {capability: basket, file: openspec/specs/basket/spec.md, line: 22, message: <prose>, name: Expires, requirement: Expiry, status: failed, step: {file: test/basket.test.mjs, line: 3, text: test/basket.test.mjs > a basket > expires}, tests: [test/basket.test.mjs > a basket > expires]}
    - capability: basket
      file: openspec/specs/basket/spec.md
      line: 29
      message: <prose | spec link 'basket#Shared' 'test/basket.test.mjs > a basket > is public' | test/basket.test.mjs>
      name: Shared
      requirement: Sharing
      status: missing
      step: {file: test/basket.test.mjs, line: 1, text: test/basket.test.mjs > a basket > is shared}
      tests: [test/basket.test.mjs > a basket > is shared]
  unproved: 0
'[suspect] spec check --json (exit 1)':
  diagnostics:
    - {code: link-suspect, file: openspec/specs/basket/spec.md, hint: <prose | spec link>, line: 22, message: <prose>, severity: error}
  ok: false
'[suspect] spec show basket#Expiry --json (exit 0)':
  diagnostics: []
  file: openspec/specs/basket/spec.md
  id: basket
  links: [{isSuspect: true, requirement: Expiry, scenario: Expires, tests: [test/basket.test.mjs > a basket > expires]}]
  metadata: {format: openspec, version: 1.0.0}
  ok: true
  overview: Holds what a customer is about to buy, and knows what it costs.
  requirementCount: 1
  requirements:
    - line: 19
      name: Expiry
      scenarios:
        - line: 22
          name: Expires
          proof: prose
          rawText: |-
            - **WHEN** Expires is tried
            - **THEN** it expires in 8 days
      text: The basket SHALL do as shown.
  root: {path: <project>, source: nearest}
  title: basket
'[reworded by a change] spec apply expiry --json (exit 0)':
  brief: <prose | openspec/changes/expiry | openspec/changes/expiry/specs/basket/spec.md:6 | spec apply expiry | spec link "<capability>#<scenario>" "<test's title>" --change expiry | spec link --suggest | test/basket.test.mjs>
  change: expiry
  deferred: 2
  definitions: []
  diagnostics: []
  leftOut: [{capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, requirement: Expiry, supersededBy: expiry}]
  next: link
  ok: true
  openTasks: []
  scenarios:
    - {capability: basket, file: openspec/changes/expiry/specs/basket/spec.md, line: 6, message: <prose | spec link>, name: Expires, requirement: Expiry, status: undefined, tests: [test/basket.test.mjs > a basket > expires]}
  steps: []
"[reworded by a change] spec link basket#Expires 'test/basket.test.mjs > a basket > expires' --change expiry --reworded --json (exit 0)":
  diagnostics: []
  files: [openspec/changes/expiry/specs/basket/tests.yaml]
  links:
    - {capability: basket, change: expiry, dropped: [], requirement: Expiry, scenario: Expires, tests: [test/basket.test.mjs > a basket > expires]}
  ok: true
'[reworded by a change] spec link basket#Shared --remove Obsolete --json (exit 0)':
  diagnostics: []
  files: [openspec/specs/basket/tests.yaml]
  links: [{capability: basket, dropped: [], requirement: Sharing, scenario: Shared, tests: []}]
  ok: true
'[reworded by a change] spec show expiry --json (exit 0)':
  deltaCount: 1
  deltas:
    - description: <prose>
      file: openspec/changes/expiry/specs/basket/spec.md
      operation: MODIFIED
      requirement:
        line: 3
        name: Expiry
        scenarios:
          - line: 6
            name: Expires
            proof: prose
            rawText: |-
              - **WHEN** Expires is tried
              - **THEN** it expires in 14 days
        text: The basket SHALL do as shown.
      requirements:
        - line: 3
          name: Expiry
          scenarios:
            - line: 6
              name: Expires
              proof: prose
              rawText: |-
                - **WHEN** Expires is tried
                - **THEN** it expires in 14 days
          text: The basket SHALL do as shown.
      spec: basket
  diagnostics: []
  id: expiry
  links: [{requirement: Expiry, scenario: Expires, tests: [test/basket.test.mjs > a basket > expires]}]
  ok: true
  root: {path: <project>, source: nearest}
  title: expiry
'[reworded by a change] file <project>/openspec/changes/expiry/specs/basket/tests.yaml':
  links:
    - {bodies: {test/basket.test.mjs > a basket > expires: 543e43ee606b.543e43ee606b}, confirmed: [543e43ee606b.543e43ee606b], files: c6b620dbc7f3, requirement: Expiry, reworded: true, scenario: Expires, tests: {unit: [test/basket.test.mjs > a basket > expires]}, wording: v2-f7dcbe5ff387}
  version: 1
'[reworded by a change] file <project>/openspec/specs/basket/tests.yaml':
  links:
    - {bodies: {test/basket.test.mjs > a basket > expires: 543e43ee606b.543e43ee606b}, files: c6b620dbc7f3, requirement: Expiry, scenario: Expires, tests: {unit: [test/basket.test.mjs > a basket > expires]}, wording: v2-9575f3d2fbd1}
    - {dropped: {test/basket.test.mjs > a basket > is shared: Obsolete}, removed: Obsolete, requirement: Sharing, scenario: Shared, wording: v2-fa1af3aa8a32}
  version: 1
'[reworded by a change] spec seal expiry --json (exit 0)':
  change: expiry
  diagnostics: []
  files: [acceptance-tests/step-definitions/basket.mjs, test/basket.test.mjs, openspec/config.yaml]
  ok: true
  scenarios:
    - {capability: basket, digest: v2-a6178434fb66a79423a7d5ae7c9fe126, link: 5b17337d8905a9ed821cca821e25b710, requirement: Expiry, scenario: Expires, seen: passing, thenFailed: false}
'[reworded by a change] spec archive expiry --json (exit 0)':
  archive:
    archivedAs: <date>-expiry
    change: expiry
    folder: openspec/changes/archive/<date>-expiry
    path: <project>/openspec/changes/archive/<date>-expiry
    receipt:
      at: <timestamp>
      commit: <commit>
      deltas: [{capability: basket, digest: v2-ad57aceb5aece34dae8d38ba160bc04f, entries: [83e5ad3d]}]
      neverFailed: [Expires]
      overridden: [Expires]
      requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
      scenarios: {linked: 1, passed: 2, superseded: 1, unproved: 1}
      skipped: []
    specsUpdated: true
    totals: {added: 0, modified: 1, removed: 0, renamed: 0}
  changes:
    - archivedAs: <date>-expiry
      change: expiry
      folder: openspec/changes/archive/<date>-expiry
      path: <project>/openspec/changes/archive/<date>-expiry
      receipt:
        at: <timestamp>
        commit: <commit>
        deltas: [{capability: basket, digest: v2-ad57aceb5aece34dae8d38ba160bc04f, entries: [83e5ad3d]}]
        neverFailed: [Expires]
        overridden: [Expires]
        requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
        scenarios: {linked: 1, passed: 2, superseded: 1, unproved: 1}
        skipped: []
      specsUpdated: true
      totals: {added: 0, modified: 1, removed: 0, renamed: 0}
  diagnostics: [{code: no-application-code, file: openspec/changes/expiry/specs/basket/spec.md, line: 6, message: <prose>, severity: warning}]
  dryRun: false
  files: [openspec/changes/expiry/.spec-lock.yaml, openspec/specs/basket/spec.md, openspec/specs/basket/tests.yaml, openspec/changes/expiry]
  ok: true
  root: {path: <project>, source: nearest}
'[reworded by a change] spec report --since HEAD --format markdown --json (exit 0)':
  capabilities: [{counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}, name: basket}]
  changes: []
  counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}
  diagnostics: []
  format: markdown
  headline: {errors: 0, failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}
  markdown: <prose | test/basket.test.mjs>
  ok: true
  range:
    active: []
    archived: [expiry]
    codeWithoutChange: []
    givenUp: []
    links:
      - {capability: basket, kind: reworded, name: Expires, tests: [test/basket.test.mjs > a basket > expires]}
      - {capability: basket, kind: unlinked, name: Shared, reason: <prose>, tests: []}
    overridden: [Expires]
    reverted: []
    scenarios:
      - {capability: basket, file: openspec/specs/basket/spec.md, kind: changed, line: 22, name: Expires, requirement: Expiry, wasUnproved: true}
    settled: []
    since: HEAD
  scenarios:
    - {anchor: spec/basket/total/two-items, capability: basket, file: openspec/specs/basket/spec.md, line: 11, name: Two items, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/basket/expiry/expires, capability: basket, file: openspec/specs/basket/spec.md, line: 22, name: Expires, proof: link, requirement: Expiry, state: proved}
    - {anchor: spec/basket/sharing/shared, capability: basket, file: openspec/specs/basket/spec.md, line: 29, name: Shared, proof: prose, requirement: Sharing, state: prose}
'[reworded by a change] file <project>/openspec/changes/archive/<date>-expiry/.spec-lock.yaml':
  bases:
    - capability: basket
      requirement: Expiry
      text: |
        ### Requirement: Expiry
        The basket SHALL do as shown.

        #### Scenario: Expires
        - **WHEN** Expires is tried
        - **THEN** it expires in 7 days
  receipt:
    at: <timestamp>
    commit: <commit>
    deltas: [{capability: basket, digest: v2-ad57aceb5aece34dae8d38ba160bc04f, entries: [83e5ad3d]}]
    neverFailed: [Expires]
    overridden: [Expires]
    requirements: {added: 0, modified: 1, removed: 0, renamed: 0}
    scenarios: {linked: 1, passed: 2, superseded: 1, unproved: 1}
    skipped: []
  seal:
    at: <timestamp>
    backgrounds: [{capability: basket, digest: v2-643d5437104296e21d906ecb15b2c96a, requirement: Expiry}]
    files:
      - {digest: 5b9e874a35b594f980b33b026cd57eea, meaning: 742574583f539508eab5fe96dcf29edc, path: acceptance-tests/step-definitions/basket.mjs}
      - {digest: 25f85b55520ad385a15b4c37206d0aa8, meaning: 92a330f61c56636a47c2b8dbfead5bf0, path: test/basket.test.mjs}
      - {digest: 1256d82faf41df52383b44737bd26869, path: openspec/config.yaml}
    scenarios:
      - {capability: basket, digest: v2-a6178434fb66a79423a7d5ae7c9fe126, link: 5b17337d8905a9ed821cca821e25b710, requirement: Expiry, scenario: Expires, seen: passing, thenFailed: false}
    unproved: [Expires]
  version: 1
