// Renders the GitHub Actions workflow from templates/workflow*.yml.

import path from 'node:path';
import { ACCEPTANCE_TESTS_DIRECTORY } from '@specsource/core/model/project-paths';
import { type DirectoryReader, isWithinDirectory } from '../platform/directory-reader.ts';
import { quotePosixArgument } from '../platform/shell-quoting.ts';
import { readDeclaredEngines } from '../project/declared-engines.ts';
import {
  dependsOnSpecsource,
  detectPackageManager,
  LOCK_FILES,
  listAncestorDirectories,
} from '../project/package-manager.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { readPackageTemplate } from './agent-prompts.ts';
import {
  MIN_NODE_VERSION,
  selectBunVersion,
  selectGoVersion,
  selectNodeVersions,
  selectPythonVersion,
  type VersionSource,
} from './language-versions.ts';

/** A tool that the workflow must install in addition to the project's packages. */
export interface WorkflowTool {
  name: 'python' | 'go' | 'playwright';
  /** The working directory of the runner that uses the tool, relative to its project. */
  directory: string;
}

/** GitHub evaluates an expression even inside a quoted string. */
const escapeExpressions = (text: string): string => text.replaceAll('${{', () => `\${{ '\${{' }}`);

const formatScalar = (value: string | number): string => escapeExpressions(JSON.stringify(value));

/** Lists the directories to install in. Members of a package workspace share the root lock file. */
function listPackageDirectories(files: DirectoryReader, projectDirectories: readonly string[]): string[] {
  const hasLockFile = (directory: string): boolean => LOCK_FILES.some((lockFile) => files.exists(directory + lockFile));
  return projectDirectories
    .flatMap((directory) => [directory, `${directory}${ACCEPTANCE_TESTS_DIRECTORY}/`])
    .filter((directory) => files.exists(`${directory}package.json`) && (hasLockFile(directory) || !hasLockFile('')));
}

/** Lists `directory` and its ancestors in the project, except the project root. */
const listDirectoryChain = (directory: string): string[] =>
  path.posix
    .normalize(directory)
    .split('/')
    .flatMap((name, index, names) => (['', '.'].includes(name) ? [] : `${names.slice(0, index + 1).join('/')}/`))
    .reverse();

/** `projectDirectories` is empty unless the workflow covers a monorepo. */
export function renderWorkflow(
  project: Pick<ProjectContext, 'environment' | 'repository' | 'files' | 'store'>,
  tools: readonly WorkflowTool[],
  projectDirectories: readonly string[],
): string {
  const {
    environment: { installation },
    repository,
    files,
    store,
  } = project;
  const isStoreInRepository = store && isWithinDirectory(repository?.root ?? files.root, store.root);
  const packageDirectories = listPackageDirectories(files, projectDirectories);
  const searchDirectories = [
    ...listAncestorDirectories(project),
    `${ACCEPTANCE_TESTS_DIRECTORY}/`,
    ...projectDirectories,
  ];

  const renderSteps = (name: string): string =>
    readPackageTemplate(installation, `workflow-${name}.yml`).replace(/^(?=.)/gm, '      ');
  // An action's paths are relative to the repository root, whatever the job's working directory.
  const renderSetupSteps = (language: string, source: VersionSource): string =>
    renderSteps(language).replace(/-version: .*/, () =>
      'file' in source
        ? `-version-file: ${formatScalar(path.posix.join(repository?.prefix ?? '', source.file))}`
        : `-version: ${formatScalar(source.version)}`,
    );
  const usesTool = (name: WorkflowTool['name']): boolean => tools.some((tool) => tool.name === name);
  const renderLanguageSteps = (name: 'python' | 'go', selectVersion: typeof selectGoVersion): string => {
    const runnerDirectories = tools
      .filter((tool) => tool.name === name)
      .flatMap(({ directory }) =>
        ['', ...projectDirectories].flatMap((prefix) => listDirectoryChain(prefix + directory)),
      );
    const directories = [...new Set([...searchDirectories, ...runnerDirectories])];
    return usesTool(name) ? renderSetupSteps(name, selectVersion(files, directories)) : '';
  };
  const usesBun =
    ['.', ACCEPTANCE_TESTS_DIRECTORY, ...packageDirectories].some(
      (directory) => detectPackageManager(files, directory) === 'bun',
    ) ||
    searchDirectories.some((directory) =>
      readDeclaredEngines(files, directory).runtimes.some(({ name }) => name === 'bun'),
    );
  const nodeVersions = selectNodeVersions(files, searchDirectories);
  // The standalone executable runs beside any version of Node.
  const needsNewerNode = nodeVersions.isTooOld && (!installation.standalone || dependsOnSpecsource(project));

  return readPackageTemplate(installation, 'workflow.yml')
    .replace('vars.SPEC_URL', (variable) =>
      installation.standalone?.url ? `${variable} || '${installation.standalone.url}'` : variable,
    )
    .replace(`node-version: ${MIN_NODE_VERSION}`, () => `node-version: ${formatScalar(nodeVersions.version)}`)
    .replace(/^( *)fetch-depth: 0\n/m, (line, indent) =>
      isStoreInRepository ? `${line}${indent}submodules: true\n` : line,
    )
    .replace(/^(?= *- uses: actions\/setup-node)/m, () => (store && !isStoreInRepository ? renderSteps('store') : ''))
    .replace('"$PWD/acceptance-tests"', (argument) =>
      [
        argument,
        ...packageDirectories.map(
          (directory) => `"$PWD"/${escapeExpressions(quotePosixArgument(directory.slice(0, -1)))}`,
        ),
      ].join(' '),
    )
    .replace(/^(?= *- name: Install$)/m, () =>
      [
        usesBun ? renderSetupSteps('bun', selectBunVersion(files, searchDirectories)) : '',
        renderLanguageSteps('python', selectPythonVersion),
        renderLanguageSteps('go', selectGoVersion),
      ].join(''),
    )
    .replace(/^(?= *# A project that does not have specsource)/m, () =>
      needsNewerNode ? renderSetupSteps('node', { version: MIN_NODE_VERSION }) : '',
    )
    .replace(/^(?= *# On a pull request, HEAD)/m, () => (usesTool('playwright') ? renderSteps('playwright') : ''))
    .replace('working-directory: .', (line) =>
      repository?.prefix ? `working-directory: ${formatScalar(repository.prefix.slice(0, -1))}` : line,
    );
}
