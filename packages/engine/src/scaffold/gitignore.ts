import type { ProjectContext } from '../project/project-context.ts';
import { matchLineEndings } from './install-strategies.ts';
import type { ManagedFile } from './managed-files.ts';

const GITIGNORE_FILE = '.gitignore';

/** Creates the edit that makes git ignore dependencies, `.env` and the report, unless a rule already covers each. */
export async function createGitignoreFiles(
  { files, repository }: ProjectContext,
  usesPython: boolean,
): Promise<ManagedFile[]> {
  const text = files.exists(GITIGNORE_FILE) ? files.tryReadText(GITIGNORE_FILE) : '';
  // A file in another encoding cannot be edited without loss.
  if (text === undefined) return [];
  const directories = [
    'node_modules',
    ...(usesPython ? ['.venv', '__pycache__'] : []),
    ...['.venv', 'venv'].filter((directory) => files.exists(`${directory}/pyvenv.cfg`)),
  ];
  // A negated rule, such as `!.env`, is the user's decision too.
  const listedNames = new Set(text.split('\n').map((line) => line.trim().replace(/^!?(\*\*)?\/?|\/$/g, '')));
  const missingNames: string[] = [];
  for (const name of new Set([...directories, '.env', 'spec-report.html'])) {
    // A rule with a trailing slash does not match the name of a directory that does not exist yet.
    const probePath = directories.includes(name) && !files.exists(name) ? `${name}/file` : name;
    if (!listedNames.has(name) && !(await repository?.isIgnored(probePath))) missingNames.push(name);
  }
  if (missingNames.length === 0) return [];
  const addition = `${text === '' || text.endsWith('\n') ? '' : '\n'}${missingNames.join('\n')}\n`;
  return [{ file: GITIGNORE_FILE, install: () => text + matchLineEndings(text, addition) }];
}
