import { type ImportOptions, importTests } from '@specsource/engine/use-cases/import/import';
import { getProjectOrCwd } from '@specsource/engine/use-cases/projects/open-project';
import { renderImportResult } from '../output/renderers/import.ts';
import { defineCommand } from './shared/command.ts';

export const IMPORT_COMMAND = defineCommand<ImportOptions>({
  usage: 'import <paths...>',
  summary: 'Turn existing features and command cases into specs',
  options: [
    { flags: '--capability <name>', description: 'put them all in one new capability of this name' },
    { flags: '--dry-run', description: 'show what would be imported, but write nothing' },
    { flags: '--language <code>', description: 'the Gherkin language of features that declare none' },
    {
      flags: '--style <style>',
      description: 'whose Markdown it is (default: told from each file)',
      choices: ['cucumber', 'yadda'],
    },
  ],
  examples: ['import features --dry-run', 'import test/cases --capability cli'],
  run: async ({ environment, args: paths, options }) =>
    renderImportResult(await importTests(getProjectOrCwd(environment), { ...options, paths }), options.dryRun),
});
