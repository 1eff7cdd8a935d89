'[failing] spec test --all --json (exit 1)':
  diagnostics: []
  leftOut: []
  ok: false
  projects: [{ok: true, project: api, unproved: 0}, {ok: false, project: web, unproved: 1}]
  scenarios:
    - {capability: basket, file: api/openspec/specs/basket/spec.md, line: 11, name: Two items, project: api, requirement: Total, status: passed}
    - {capability: basket, file: web/openspec/specs/basket/spec.md, line: 11, name: Two items, project: web, requirement: Total, status: passed}
    - attached: [web/openspec/.spec-state/attached-519226eedee2-1.png]
      capability: basket
      file: web/openspec/changes/discount/specs/basket/spec.md
      line: 6
      log: printing
      message: <prose>
      name: Ten items are cheaper
      project: web
      requirement: Discount
      status: failed
      step: {file: web/openspec/changes/discount/specs/basket/spec.md, line: 12, text: Then the total is 45}
    - {capability: basket, file: web/openspec/specs/basket/spec.md, line: 22, name: Expires, project: web, requirement: Expiry, status: passed, tests: [test/basket.test.mjs > a basket > expires]}
    - {capability: coupons, file: web/openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, project: web, requirement: Coupons, status: undefined, step: {file: web/openspec/changes/coupons/specs/coupons/spec.md, line: 10, text: When 3 coupons are added}}
'[failing] spec test --steps --all --json (exit 1)':
  ambiguous: []
  definitions:
    - {file: api/acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket, project: api}
    - {file: api/acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added', project: api}
    - {file: api/acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}', project: api}
    - {file: web/acceptance-tests/step-definitions/basket.mjs, line: 4, pattern: an empty basket, project: web}
    - {file: web/acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added', project: web}
    - {file: web/acceptance-tests/step-definitions/basket.mjs, line: 6, pattern: 'the total is {int}', project: web}
    - {file: web/acceptance-tests/step-definitions/basket.mjs, line: 7, pattern: a receipt is printed, project: web}
  diagnostics: []
  ok: false
  projects: [{ok: true, project: api}, {ok: false, project: web}]
  undefined:
    - closest: {file: web/acceptance-tests/step-definitions/basket.mjs, line: 5, pattern: '{int} items are added'}
      definitions: []
      file: web/openspec/changes/coupons/specs/coupons/spec.md
      line: 10
      project: web
      sentence: 3 coupons are added
      snippet: <snippet>
      status: undefined
      text: When 3 coupons are added
  unused: []
'[failing] spec list --sort name --json (exit 0)':
  changes:
    - {completedTasks: 0, lastModified: <timestamp>, name: coupons, project: web, status: in-progress, totalTasks: 1}
    - {completedTasks: 1, lastModified: <timestamp>, name: discount, project: web, status: in-progress, totalTasks: 2}
  diagnostics: []
  ok: true
  projects:
    - {ok: true, project: api, root: {path: <repository>/api, source: nearest}}
    - {ok: true, project: web, root: {path: <repository>/web, source: nearest}}
'[failing] spec list --specs --json (exit 0)':
  diagnostics: []
  ok: true
  projects:
    - {ok: true, project: api, root: {path: <repository>/api, source: nearest}}
    - {ok: true, project: web, root: {path: <repository>/web, source: nearest}}
  specs:
    - {file: api/openspec/specs/basket/spec.md, id: basket, project: api, requirementCount: 1}
    - {file: web/openspec/specs/basket/spec.md, id: basket, project: web, requirementCount: 3}
'[failing] spec view --json (exit 0)':
  changes:
    - {counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: discount, project: web, stage: started, tasks: {complete: 1, total: 2}}
    - {counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: coupons, project: web, stage: proposed, tasks: {complete: 0, total: 1}}
  diagnostics: []
  ok: true
  projects:
    - {capabilities: 1, counts: {failing: 0, manual: 0, prose: 0, proved: 1, stale: 0, superseded: 0, total: 1, unrun: 0}, next: {command: spec -C api propose <name>, reason: <prose>}, ok: true, project: api, requirements: 1, root: {path: <repository>/api, source: nearest}}
    - {capabilities: 1, counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}, next: {command: spec -C web apply discount, reason: <prose>}, ok: true, project: web, requirements: 3, root: {path: <repository>/web, source: nearest}}
'[failing] spec doctor --json (exit 0)':
  changes:
    - {command: spec -C web apply coupons, name: coupons, project: web, reason: <prose>, state: open}
    - {command: spec -C web apply discount, name: discount, project: web, reason: <prose>, state: open}
  diagnostics: []
  hooks: []
  ok: true
  projects:
    - {coverage: {measured: 1, notRun: 0, unmeasured: []}, ok: true, project: api, root: {healthy: true, path: <repository>/api, source: nearest, status: []}, status: [], store: null}
    - {coverage: {measured: 4, notRun: 0, unmeasured: []}, ok: true, project: web, root: {healthy: true, path: <repository>/web, source: nearest, status: []}, status: [], store: null}
  references: []
  runners:
    - {name: cucumber-js, project: api, starts: true}
    - {name: cucumber-js, project: web, starts: true}
    - {name: unit, project: web, starts: true}
'[failing] spec report --json (exit 0)':
  capabilities:
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 1, stale: 0, superseded: 0, total: 1, unrun: 0}, name: api/basket}
    - {counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 2, stale: 0, superseded: 0, total: 3, unrun: 0}, name: web/basket}
  changes:
    - {approval: none, counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: web/coupons, overlaps: [], readiness: {command: spec -C web apply coupons, reason: <prose>, state: open}, seal: none, stage: proposed, tasks: {complete: 0, total: 1}}
    - {approval: none, counts: {failing: 1, manual: 0, prose: 0, proved: 0, stale: 0, superseded: 0, total: 1, unrun: 0}, name: web/discount, overlaps: [], readiness: {command: spec -C web apply discount, reason: <prose>, state: open}, seal: none, stage: started, tasks: {complete: 1, total: 2}}
  code:
    executedLineCount: 2
    files:
      - {executedLineCount: 1, file: api/src/basket.mjs, functions: [{isSetup: false, isShared: false, line: 1, name: total, requirementCount: 1, requirements: [spec/api-basket/total], scenarioCount: 1}], isEdited: false, lineCount: 1, state: loaded, unexecuted: []}
      - {executedLineCount: 1, file: web/src/basket.mjs, functions: [{isSetup: false, isShared: false, line: 1, name: total, requirementCount: 2, requirements: [spec/web-basket/total, change/web%2Fdiscount/basket/discount], scenarioCount: 2}], isEdited: false, lineCount: 1, state: loaded, unexecuted: []}
    isStale: false
    lineCount: 2
    requirements:
      - {address: api/basket#Total, anchor: spec/api-basket/total, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: api/src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
      - {address: web/basket#Total, anchor: spec/web-basket/total, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: web/src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
      - {address: web/basket#Expiry, anchor: spec/web-basket/expiry, functionCounts: {particular: 0, setup: 0, shared: 0}, functions: [], isMeasured: true, isStale: false, reasons: []}
      - {address: web/coupons#Coupons, anchor: change/web%2Fcoupons/coupons/coupons, change: web/coupons, functionCounts: {particular: 0, setup: 0, shared: 0}, functions: [], isMeasured: true, isStale: false, reasons: []}
      - {address: web/basket#Discount, anchor: change/web%2Fdiscount/basket/discount, change: web/discount, functionCounts: {particular: 1, setup: 0, shared: 0}, functions: [{file: web/src/basket.mjs, isShared: false, line: 1, name: total}], isMeasured: true, isStale: false, reasons: []}
  counts: {failing: 0, linked: 1, manual: 0, prose: 1, proved: 3, stale: 0, superseded: 0, total: 4, unrun: 0}
  diagnostics: []
  file: spec-report.html
  format: html
  headline: {errors: 0, failing: 2, linked: 1, manual: 0, prose: 1, proved: 3, stale: 0, superseded: 0, total: 6, unrun: 0}
  ok: true
  scenarios:
    - {anchor: spec/api-basket/total/two-items, capability: basket, file: api/openspec/specs/basket/spec.md, line: 11, name: Two items, project: api, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/web-basket/total/two-items, capability: basket, file: web/openspec/specs/basket/spec.md, line: 11, name: Two items, project: web, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/web-basket/expiry/expires, capability: basket, file: web/openspec/specs/basket/spec.md, line: 22, name: Expires, project: web, proof: link, requirement: Expiry, state: proved}
    - {anchor: spec/web-basket/sharing/shared, capability: basket, file: web/openspec/specs/basket/spec.md, line: 29, name: Shared, project: web, proof: prose, requirement: Sharing, state: prose}
    - {anchor: change/web%2Fcoupons/coupons/coupons/a-coupon, capability: coupons, change: web/coupons, file: web/openspec/changes/coupons/specs/coupons/spec.md, line: 6, name: A coupon, project: web, proof: steps, requirement: Coupons, state: failing}
    - {anchor: change/web%2Fdiscount/basket/discount/ten-items-are-cheaper, capability: basket, change: web/discount, file: web/openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, project: web, proof: steps, requirement: Discount, state: failing}
'[failing] spec apply discount --json (exit 1)':
  diagnostics: [{code: no-project, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
  ok: false
  status: [{code: no_openspec_root, fix: <prose>, message: <prose>, severity: error, target: openspec.root}]
'[failing] spec init --tools none --no-hooks --dry-run --json (exit 0)':
  chores: [<prose>]
  diagnostics: []
  dryRun: true
  found: {capabilities: 2, changes: 2, isFirst: true, runners: [unit], scenarios: {gherkin: 4, running: 4, total: 6}}
  handMerging: []
  kept: []
  next: {command: spec doctor, reason: <prose>}
  ok: true
  projects: [api, web]
  root: {path: <repository>, source: nearest}
  tools: []
  written: [api/openspec/config.schema.json, web/openspec/config.schema.json, .gitignore, .github/workflows/spec.yml]
  zones: two
'[failing] spec test discount (exit 1)':
  stdout:
    - web/openspec/.spec-state/attached-519226eedee2-1.png
    - web/openspec/changes/discount/specs/basket/spec.md:12
    - web/openspec/changes/discount/specs/basket/spec.md:6
'[failing] spec view (exit 0)':
  stdout: [spec -C api propose <name>, spec -C web apply discount]
'[failing] spec doctor (exit 0)':
  stdout: [spec -C web apply coupons, spec -C web apply discount, spec init]
'[failing] spec report --format markdown (exit 0)':
  stdout:
    - api/basket
    - web/basket
    - web/coupons
    - web/discount
    - web/openspec/changes/coupons/specs/coupons/spec.md:6
    - web/openspec/changes/discount/specs/basket/spec.md:6
'[failing] spec apply discount (exit 1)':
  stderr: []
'[invalid] spec check --json (exit 1)':
  diagnostics:
    - {code: gherkin-syntax, file: web/openspec/changes/coupons/specs/basket/spec.md, hint: <prose>, line: 10, message: <prose>, project: web, severity: error}
    - {code: feature-stale, file: web/features/changes/discount/basket.feature, hint: <prose | spec -C web extract | spec.md>, line: 11, message: <prose | openspec/changes/discount/specs/basket/spec.md>, project: web, severity: error}
    - {code: approval-broken, file: web/openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec -C web approve discount>, line: 6, message: <prose>, project: web, severity: error}
  ok: false
  projects: [{ok: true, project: api}, {ok: false, project: web}]
'[invalid] spec check --format sarif --json (exit 1)':
  $schema: https://json.schemastore.org/sarif-2.1.0.json
  runs:
    - columnKind: utf16CodeUnits
      results:
        - {level: error, locations: [{physicalLocation: {artifactLocation: {uri: web/openspec/changes/coupons/specs/basket/spec.md}, region: {endColumn: 23, endLine: 10, startColumn: 1, startLine: 10}}}], message: {text: <prose>}, ruleId: gherkin-syntax}
        - level: error
          locations:
            - {physicalLocation: {artifactLocation: {uri: web/features/changes/discount/basket.feature}, region: {endColumn: 27, endLine: 11, startColumn: 7, startLine: 11}}}
          message: {text: <prose | openspec/changes/discount/specs/basket/spec.md | spec -C web extract | spec.md>}
          ruleId: feature-stale
        - {level: error, locations: [{physicalLocation: {artifactLocation: {uri: web/openspec/changes/discount/specs/basket/spec.md}, region: {endColumn: 37, endLine: 6, startColumn: 16, startLine: 6}}}], message: {text: <prose | spec -C web approve discount>}, ruleId: approval-broken}
      tool:
        driver:
          name: specsource
          rules:
            - {fullDescription: {text: <prose>}, help: {text: <prose>}, id: gherkin-syntax, shortDescription: {text: <prose>}}
            - {fullDescription: {text: <prose>}, help: {text: <prose>}, id: feature-stale, shortDescription: {text: <prose>}}
            - {fullDescription: {text: <prose>}, help: {text: <prose>}, id: approval-broken, shortDescription: {text: <prose>}}
          version: <version>
  version: 2.1.0
'[invalid] spec guard --json (exit 1)':
  diagnostics:
    - code: mixed-zones
      file: web/openspec/changes/discount/specs/basket/spec.md
      hint: <prose | spec -C web commit -m <message> | src/basket.mjs | web/openspec/changes/coupons/specs/basket/spec.md | web/openspec/changes/discount/.spec-lock.yaml | web/openspec/changes/discount/specs/basket/spec.md>
      line: 1
      message: <prose>
      project: web
      severity: error
  files:
    - {file: web/openspec/changes/discount/specs/basket/spec.md, project: web, zone: spec}
    - {file: web/src/basket.mjs, project: web, zone: code}
    - {file: web/openspec/changes/coupons/specs/basket/spec.md, project: web, zone: spec}
    - {file: web/openspec/changes/discount/.spec-lock.yaml, project: web, zone: lock}
  ok: false
  projects: [{ok: true, project: api}, {ok: false, project: web}]
'[invalid] spec view --json (exit 0)':
  changes:
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 1, superseded: 0, total: 1, unrun: 0}, name: discount, project: web, stage: started, tasks: {complete: 1, total: 2}}
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 2, superseded: 0, total: 2, unrun: 0}, name: coupons, project: web, stage: proposed, tasks: {complete: 0, total: 1}}
  diagnostics:
    - {code: gherkin-syntax, file: web/openspec/changes/coupons/specs/basket/spec.md, hint: <prose>, line: 10, message: <prose>, project: web, severity: error}
  ok: true
  projects:
    - {capabilities: 1, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 1, superseded: 0, total: 1, unrun: 0}, next: {command: spec -C api test, reason: <prose>}, ok: true, project: api, requirements: 1, root: {path: <repository>/api, source: nearest}}
    - {capabilities: 1, counts: {failing: 0, manual: 0, prose: 1, proved: 0, stale: 2, superseded: 0, total: 3, unrun: 0}, next: {command: spec -C web check, reason: <prose>}, ok: true, project: web, requirements: 3, root: {path: <repository>/web, source: nearest}}
'[invalid] spec check (exit 1)':
  stdout:
    - openspec/changes/discount/specs/basket/spec.md
    - spec -C web approve discount
    - spec -C web extract
    - spec.md
    - web/features/changes/discount/basket.feature:11
    - web/openspec/changes/coupons/specs/basket/spec.md:10
    - web/openspec/changes/discount/specs/basket/spec.md:6
'[invalid] spec check --format github (exit 1)':
  stdout:
    - openspec/changes/discount/specs/basket/spec.md
    - spec -C web approve discount
    - spec -C web extract
    - spec.md
    - web/features/changes/discount/basket.feature
    - web/openspec/changes/coupons/specs/basket/spec.md
    - web/openspec/changes/discount/specs/basket/spec.md
'[invalid] spec guard (exit 1)':
  stdout:
    - spec -C web commit -m <message>
    - src/basket.mjs
    - web/openspec/changes/coupons/specs/basket/spec.md
    - web/openspec/changes/discount/.spec-lock.yaml
    - web/openspec/changes/discount/specs/basket/spec.md
    - web/openspec/changes/discount/specs/basket/spec.md:1
'[invalid] spec check --fix --json (exit 1)':
  diagnostics:
    - {code: approval-broken, file: web/openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec -C web approve discount>, line: 6, message: <prose>, project: web, severity: error}
  fixed: [web/features/changes/discount/basket.feature, web/features/changes/coupons/coupons.feature]
  ok: false
  projects: [{ok: true, project: api}, {ok: false, project: web}]
  removed: [web/features/changes/coupons/coupons.feature]
'[range] spec check --since start --json (exit 1)':
  diagnostics:
    - {code: edited-without-change, file: api/openspec/specs/basket/spec.md, hint: <prose | spec -C api propose | spec -C api resolve>, line: 11, message: <prose>, project: api, severity: error}
  ok: false
  projects: [{ok: false, project: api}, {ok: true, project: web, skipped: true}]
'[range] spec test --since start --json (exit 0)':
  diagnostics: []
  leftOut: []
  notRun: []
  ok: true
  projects: [{ok: true, project: api, unproved: 0}, {ok: true, project: web, skipped: true}]
  scenarios:
    - {capability: basket, file: api/openspec/specs/basket/spec.md, line: 11, name: Two items, project: api, requirement: Total, status: passed}
'[range] spec guard --since start --json (exit 0)':
  diagnostics: []
  ok: true
  projects: [{commits: 1, ok: true, project: api}, {commits: 1, ok: true, project: web}]
'[range] spec report --since start --format markdown --json (exit 0)':
  capabilities:
    - {counts: {failing: 0, manual: 0, prose: 0, proved: 1, stale: 0, superseded: 0, total: 1, unrun: 0}, name: api/basket}
    - {counts: {failing: 0, manual: 0, prose: 1, proved: 0, stale: 2, superseded: 0, total: 3, unrun: 0}, name: web/basket}
  changes:
    - {approval: broken, counts: {failing: 0, manual: 0, prose: 0, proved: 0, stale: 1, superseded: 0, total: 1, unrun: 0}, name: web/discount, overlaps: [], readiness: {command: spec -C web approve discount, reason: <prose>, state: approval}, seal: none, stage: started, tasks: {complete: 1, total: 2}}
  counts: {failing: 0, manual: 0, prose: 1, proved: 1, stale: 2, superseded: 0, total: 4, unrun: 0}
  diagnostics:
    - {code: edited-without-change, file: api/openspec/specs/basket/spec.md, hint: <prose | spec -C api propose | spec -C api resolve>, line: 11, message: <prose>, severity: error}
    - {code: approval-broken, file: web/openspec/changes/discount/specs/basket/spec.md, hint: <prose | spec -C web approve discount>, line: 6, message: <prose>, severity: error}
  format: markdown
  headline: {errors: 2, failing: 0, manual: 0, prose: 1, proved: 1, stale: 3, superseded: 0, total: 5, unrun: 0}
  markdown: <prose | api/basket | api/openspec/specs/basket/spec.md:11 | web/basket | web/discount | web/openspec/changes/discount/specs/basket/spec.md:6>
  ok: true
  range:
    active: []
    archived: []
    codeWithoutChange: []
    givenUp: []
    links: []
    reverted: []
    scenarios:
      - {capability: api/basket, file: api/openspec/specs/basket/spec.md, kind: changed, line: 11, name: Two items, requirement: Total, wasUnproved: false}
    settled: []
    since: start
  scenarios:
    - {anchor: spec/api-basket/total/two-items, capability: basket, file: api/openspec/specs/basket/spec.md, line: 11, name: Two items, project: api, proof: steps, requirement: Total, state: proved}
    - {anchor: spec/web-basket/total/two-items, capability: basket, file: web/openspec/specs/basket/spec.md, line: 11, name: Two items, project: web, proof: steps, requirement: Total, state: stale}
    - {anchor: spec/web-basket/expiry/expires, capability: basket, file: web/openspec/specs/basket/spec.md, line: 22, name: Expires, project: web, proof: link, requirement: Expiry, state: stale}
    - {anchor: spec/web-basket/sharing/shared, capability: basket, file: web/openspec/specs/basket/spec.md, line: 29, name: Shared, project: web, proof: prose, requirement: Sharing, state: prose}
    - {anchor: change/web%2Fdiscount/basket/discount/ten-items-are-cheaper, capability: basket, change: web/discount, file: web/openspec/changes/discount/specs/basket/spec.md, line: 6, name: Ten items are cheaper, project: web, proof: steps, requirement: Discount, state: stale}
'[range] spec resolve --json (exit 1)':
  diagnostics:
    - {code: conflict, file: api/openspec/specs/basket/spec.md, hint: <prose | spec -C api resolve>, line: 11, message: <prose>, project: api, severity: error}
  ok: false
  others: []
  projects: [{ok: false, project: api}, {ok: true, project: web}]
  resolved: []
