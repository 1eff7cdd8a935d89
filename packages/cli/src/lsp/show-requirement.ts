import { pathToFileURL } from 'node:url';
import type { EditorCoverage } from '@specsource/engine/use-cases/editor/editor-coverage';
import type { RequirementTarget } from '@specsource/engine/use-cases/editor/project-coverage';
import type * as lsp from 'vscode-languageserver/node';
import { loadServerLibrary } from './libraries.cjs';
import { createLineRange } from './protocol-converters.ts';

const isTarget = (value: Partial<RequirementTarget> | null): value is RequirementTarget =>
  typeof value?.address === 'string' && typeof value.path === 'string' && typeof value.line === 'number';

async function chooseTarget(
  { window }: lsp.Connection,
  targets: readonly RequirementTarget[],
): Promise<RequirementTarget | undefined> {
  if (targets.length < 2) return targets[0];
  const choice = await window.showInformationMessage(
    'Go to a requirement',
    ...targets.map(({ address }) => ({ title: address })),
  );
  return targets.find(({ address }) => address === choice?.title);
}

/** Opens one of the requirements in `commandArguments`. A client that cannot open a document gets its location instead. */
export async function showRequirement(
  connection: lsp.Connection,
  capabilities: lsp.ClientCapabilities,
  coverage: EditorCoverage,
  commandArguments: readonly (Partial<RequirementTarget> | null)[],
): Promise<void> {
  const target = await chooseTarget(connection, commandArguments.filter(isTarget));
  if (!target) return;
  const line = coverage.locateRequirement(target);
  const { ShowMessageNotification, MessageType } = loadServerLibrary();
  if (capabilities.window?.showDocument?.support)
    await connection.window.showDocument({
      uri: pathToFileURL(target.path).href,
      takeFocus: true,
      selection: createLineRange(line - 1, 0, 0),
    });
  else
    await connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Info,
      message: `${target.address} is at ${target.path}:${line}`,
    });
}
