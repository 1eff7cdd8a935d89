import { formatCount, truncateList } from '@specsource/core/model/names';
import type { ImportedSpec, ImportResult } from '@specsource/engine/use-cases/import/import';
import type { CommandOutput } from '../command-output.ts';
import type { JsonFields } from '../json.ts';
import { formatTable, joinLines } from '../text.ts';

const toTableRow = ({
  file,
  from: [firstInput, ...otherInputs],
  scenarioCount,
  notation,
  unchanged,
}: ImportedSpec): string[] => [
  otherInputs.length > 0 ? formatCount(otherInputs.length + 1, 'file') : (firstInput?.file ?? ''),
  `→ ${file}`,
  [
    formatCount(scenarioCount, 'scenario'),
    otherInputs.length === 0 && firstInput?.format === 'yadda-markdown' && "read in Yadda's style",
    notation === 'rules' && 'in a rule fence',
    unchanged && 'imported before',
  ]
    .filter(Boolean)
    .join(', '),
];

const formatNextSteps = ({ needs, configFile }: ImportResult): string =>
  joinLines([
    'The originals are untouched. Delete the features once "spec test" passes.',
    needs.steps &&
      'A script that calls the runner itself may then find no scenario, and pass. Have it call "spec test".',
    needs.init && 'Run "spec init" to set up the rest of the project.',
    needs.steps &&
      `"spec test --steps" lists the steps that have no definition. acceptance.steps in ${configFile} says where yours are.`,
    needs.caseCommand && `Set acceptance.cases.command in ${configFile} to the program that the cases run.`,
  ]);

const serializeImportedSpec = (spec: ImportedSpec): JsonFields => ({
  capability: spec.capability,
  file: spec.file,
  from: spec.from.map((input) => ({ file: input.file, format: input.format })),
  notation: spec.notation,
  requirements: spec.requirementCount,
  scenarios: spec.scenarioCount,
  unchanged: spec.unchanged,
  text: spec.text,
});

export function renderImportResult(result: ImportResult, dryRun = false): CommandOutput {
  const { ok, specs, inputFileCount, written, skipped, settings, diagnostics } = result;
  const importedFileCount = specs.reduce((count, { from }) => count + from.length, 0);
  const summary = `${dryRun ? 'Would import' : 'Imported'} ${importedFileCount} of ${formatCount(inputFileCount, 'file')}.`;
  return {
    ok,
    json: {
      dryRun,
      specs: specs.map(serializeImportedSpec),
      written,
      skipped,
      settings: settings && { from: settings.from, carried: settings.migratedKeys, left: settings.skippedSettings },
    },
    diagnostics,
    formatText: () => [
      formatTable(specs.map(toTableRow)),
      skipped.length > 0 && `Skipped, as they hold no tests to import: ${truncateList(10, skipped).join(', ')}`,
      settings &&
        joinLines([
          settings.migratedKeys.length > 0 &&
            `${dryRun ? 'Would write' : 'Wrote'} to ${result.configFile}${settings.from && `, from ${settings.from}`}: ${settings.migratedKeys.join(', ')}.`,
          settings.skippedSettings.length > 0 && `Not carried over: ${settings.skippedSettings.join('; ')}.`,
        ]),
      inputFileCount > 0 && (dryRun ? `${summary} Nothing was written.` : summary),
      written.length > 0 && formatNextSteps(result),
    ],
  };
}
