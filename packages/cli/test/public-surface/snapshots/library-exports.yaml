exports:
  Refusal: <function>
  archive: <function>
  check: <function>
  diff: <function>
  openProject: <function>
  status: <function>
  test: <function>
  trace: <function>
  verify: <function>
declarations:
  - Refusal
  - archive
  - check
  - diff
  - openProject
  - status
  - test
  - trace
  - type ArchiveOptions
  - type ArchiveResult
  - type ChangeStatus
  - type CheckOptions
  - type CheckResult
  - type Diagnostic
  - type Diff
  - type DiffResult
  - type Location
  - type Next
  - type OpenOptions
  - type Progress
  - type Project
  - type RangeCoverage
  - type ScenarioResult
  - type StatusResult
  - type SuiteResult
  - type TestOptions
  - type TestResult
  - type TraceOptions
  - type TraceResult
  - type VerifyOptions
  - type VerifyResult
  - verify
archive with an unknown option:
  options: [abandon, acceptOpenTasks, changes, dryRun, results, skipLint, skipSpecs, skipTests]
  thrown:
    diagnostics: [{code: usage, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose>
    name: Refusal
check with an unknown option:
  options: [baseline, fix, item, since, squashed, strict, type, unsaved]
  thrown:
    diagnostics: [{code: usage, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose>
    name: Refusal
diff with an unknown option:
  options: [change]
  thrown:
    diagnostics: [{code: usage, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose>
    name: Refusal
status with an unknown option:
  options: [change]
  thrown:
    diagnostics: [{code: usage, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose>
    name: Refusal
test with an unknown option:
  options: [all, allowEmpty, change, formats, likeliestFirst, names, parallel, results, shard, since, specs, tags]
  thrown:
    diagnostics: [{code: usage, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose>
    name: Refusal
trace with an unknown option:
  options: [since, target]
  thrown:
    diagnostics: [{code: usage, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose>
    name: Refusal
verify with an unknown option:
  options: [change, parallel, since, squashed]
  thrown:
    diagnostics: [{code: usage, file: '', hint: <prose>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose>
    name: Refusal
openProject <empty>:
  thrown:
    diagnostics: [{code: no-project, file: '', hint: <prose | spec init>, line: 0, message: <prose>, severity: error}]
    isError: true
    isMisuse: false
    message: <prose>
    name: Refusal
openProject <empty>/missing:
  thrown:
    diagnostics: [{code: usage, file: '', line: 0, message: <prose | <empty>/missing>, severity: error}]
    isError: true
    isMisuse: true
    message: <prose | <empty>/missing>
    name: Refusal
