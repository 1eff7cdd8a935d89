// The public API of `specsource`, documented in docs/library.md.
// Everything here is declared in `library/`, so that renaming an internal symbol or property cannot change it.
export type { ArchiveOptions, ArchiveResult } from './library/archive-api.ts';
export type { CheckOptions, CheckResult } from './library/check-api.ts';
export type { Diagnostic, Location } from './library/diagnostic.ts';
export type { Diff, DiffResult } from './library/diff-api.ts';
export { archive, check, diff, status, test, trace, verify } from './library/operations.ts';
export type { Progress } from './library/progress-event.ts';
export { type OpenOptions, openProject, type Project } from './library/project-handle.ts';
export { Refusal } from './library/public-error.ts';
export type { ChangeStatus, Next, StatusResult } from './library/status-api.ts';
export type { ScenarioResult, SuiteResult } from './library/suite-result.ts';
export type { TestOptions, TestResult } from './library/test-api.ts';
export type { RangeCoverage, TraceOptions, TraceResult } from './library/trace-api.ts';
export type { VerifyOptions, VerifyResult } from './library/verify-api.ts';
