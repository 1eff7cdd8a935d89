import type { JUnitCase } from '../junit-xml.ts';

/** The failure of a hook, a fixture or a class, as one runner reports it. */
export interface HookFailure {
  /** The cases that the hook applies to, or `run` for a failure that invalidates the whole run. */
  scope: readonly JUnitCase[] | 'run';
  /** Set if the runner attributed the failure to a test. Otherwise the failed case represents only the hook. */
  isAttributedToTest?: boolean;
  /** The class or module that failed, if the case has it in its name. */
  className?: string;
}

/** Returns the hook failure that `failedCase` reports, or `undefined` if it is not in this runner's format. */
export type HookFailureFinder = (failedCase: JUnitCase) => HookFailure | undefined;
