// pytest attributes a teardown error to the last test in the fixture's scope. Only the traceback names that scope.

import type { JUnitCase } from '../junit-xml.ts';
import type { HookFailure } from './hook-failure.ts';

/** Returns the scope of the fixture or xunit-style function in the first entry of `traceback`, if its source is there. */
function findDeclaredScope(traceback: string): string | undefined {
  const [, decorators = '', functionName = ''] = /^(.*?)\bdef (\w+)\(/s.exec(traceback) ?? [];
  // A location line ends an entry. With --tb=short it comes first, and there is no source.
  if (/^\S+:\d+: /m.test(decorators)) return undefined;
  const [, xunitScope] = /^tear_?down_?(module|class|method|function)$/i.exec(functionName) ?? [];
  if (xunitScope) return xunitScope.toLowerCase();
  if (!/@[\w.]*fixture\b/.test(decorators)) return undefined;
  return /\bscope\s*=/.test(decorators) ? /\bscope\s*=\s*["'](\w+)/.exec(decorators)?.[1] : 'function';
}

const isInContainer = ({ className }: JUnitCase, container: string): boolean =>
  `${className}.`.startsWith(`${container}.`);

/** Returns the package of the conftest.py that defines the fixture, which no test outside that package can use. */
const findConftestPackage = (traceback: string): string | undefined =>
  /^(\S+)[\\/]conftest\.py$/.exec(/^(\S+\.py):\d+:/m.exec(traceback)?.[1] ?? '')?.[1]?.replace(/[\\/]/g, '.');

export function findPytestTeardownFailure(failedCase: JUnitCase, cases: readonly JUnitCase[]): HookFailure | undefined {
  const { className, failure, name } = failedCase;
  if (className === 'pytest' && name === 'internal') return { scope: 'run' };
  // A collection error interrupts the run, unless --continue-on-collection-errors is set.
  if (failure?.message === 'collection failure')
    return cases.some(({ status }) => status === 'passed') ? { scope: [], className: name } : { scope: 'run' };
  if (!failure?.message.startsWith('failed on teardown with')) return undefined;
  const declaredScope = findDeclaredScope(failure.text);
  const moduleName = className.replace(/(\.\p{Lu}[^.]*)+$/u, '');
  const listCases = (container: string): JUnitCase[] => cases.filter((testCase) => isInContainer(testCase, container));
  if (declaredScope === 'session' || declaredScope === 'package') {
    const packageCases = listCases(findConftestPackage(failure.text) ?? '');
    return { scope: packageCases.length > 0 ? packageCases : cases, isAttributedToTest: true };
  }
  const containers = [
    ...(declaredScope === 'module' || !declaredScope ? [moduleName] : []),
    ...((declaredScope === 'class' || !declaredScope) && className !== moduleName ? [className] : []),
  ];
  // Without a declared scope, assume the widest one that ends with this test.
  const container = containers.find(
    (candidate) => declaredScope || cases.findLast((testCase) => isInContainer(testCase, candidate)) === failedCase,
  );
  return container === undefined ? undefined : { scope: listCases(container), isAttributedToTest: true };
}
