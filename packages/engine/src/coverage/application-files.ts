import type { TracedScenario } from '@specsource/core/coverage/traced-scenario';
import { memoize } from '@specsource/core/model/collections';
import { toOwningProjectPath } from '@specsource/core/model/monorepo-paths';
import { parseSpecPath } from '@specsource/core/model/project-paths';
import { isNonApplicationFile } from '@specsource/core/policy/guard/non-application-files';
import { createFileClassifier, isNeutralByDefault } from '@specsource/core/policy/guard/zones';
import { DEPENDENCY_DIRECTORY_PATTERN } from '../platform/conventional-paths.ts';
import { toStoreSpecPath } from '../project/context-queries.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { listLinkedTestFiles } from '../project/test-case-digest.ts';

const SUPPORT_PATTERNS = [
  /(^|\/)(acceptance-tests|e2e|step[_-]?definitions|__fixtures__|test[_-]?(utils?|helpers?|support|fixtures))\//i,
  /^(?!(.*\/)?(src|app|lib)\/)(.*\/)?(fixtures\/|features\/((steps|support)\/|environment\.py$)|spec\/(support|helpers)\/)/,
  /(^|\/)((vitest|jest|mocha|tests?)[.-]setup|setup[.-]?(tests?|vitest|jest)|test[_-]?(utils?|helpers?))\.([cm]?[jt]sx?|py)$/i,
  /\.(steps|e2e|e2e-spec|cy|stories)\.[cm]?[jt]sx?$|\.(feature|snap)$/,
  /(^|\/)(site-packages|vendor)\//,
];

/**
 * Returns the predicate for application code: every file that is not a spec, a test, a step definition, test support, a
 * dependency, a manifest or a tool's configuration. Data files and Markdown count, since the application may read them,
 * and so do the files of sibling packages. `scenarios` identify the linked test files.
 */
export function createApplicationFilePredicate(
  context: ProjectContext,
  scenarios: readonly TracedScenario[],
): (file: string) => boolean {
  const [acceptance, guard] = [context.settings.get('acceptance'), context.settings.get('guard')];
  // `guard.neutral` says with what a file may be committed, and not what the file is.
  const classifyFile = createFileClassifier({ acceptance, guard: { ...guard, neutral: [] } });
  const testFiles = new Set([
    // A Rust source file contains its own unit tests.
    ...listLinkedTestFiles(scenarios.flatMap(({ coverageKeys }) => coverageKeys)).filter(
      (file) => !file.endsWith('.rs'),
    ),
    ...[...(acceptance.preload ?? []), ...(acceptance.loaders ?? [])].map((file) => file.replace(/^\.\//, '')),
  ]);
  return memoize((file: string) => {
    const ownPath = toOwningProjectPath(file);
    const kind = classifyFile(toStoreSpecPath(context, file) ?? file);
    const isDocument = kind === 'neutral' && (/\.(md|markdown)$/i.test(file) || !isNeutralByDefault(ownPath));
    return (
      (kind === 'code' || (isDocument && !parseSpecPath(ownPath) && !toStoreSpecPath(context, file))) &&
      !testFiles.has(file) &&
      !isNonApplicationFile(file) &&
      !DEPENDENCY_DIRECTORY_PATTERN.test(file) &&
      !SUPPORT_PATTERNS.some((pattern) => pattern.test(ownPath))
    );
  });
}
