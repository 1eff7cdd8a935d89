// The server also receives source files, whose own language server must keep go-to-definition and the like.

import { SPEC_FILE } from '@specsource/core/model/project-paths';
import type * as lsp from 'vscode-languageserver/node';
import { SHOW_REQUIREMENT_COMMAND } from './coverage-converters.ts';
import { FIX_ALL_ACTION_KIND, RUN_SCENARIO_COMMAND } from './protocol-converters.ts';

/** The features that apply only to specs, with their options. */
const SPEC_FEATURES = {
  completion: { triggerCharacters: [' '] },
  codeAction: { codeActionKinds: ['quickfix', FIX_ALL_ACTION_KIND] },
  definition: {},
  documentSymbol: {},
};

const listSpecFeatures = ({ textDocument }: lsp.ClientCapabilities, isDynamic: boolean): [string, object][] =>
  Object.entries(SPEC_FEATURES).filter(
    ([feature]) => (textDocument?.[feature as keyof typeof SPEC_FEATURES]?.dynamicRegistration === true) === isDynamic,
  );

/** Omits the features that `listSpecRegistrations` has. */
export const createServerCapabilities = (clientCapabilities: lsp.ClientCapabilities): lsp.ServerCapabilities => ({
  textDocumentSync: { openClose: true, change: 2, save: true },
  codeLensProvider: {},
  hoverProvider: true,
  executeCommandProvider: { commands: [RUN_SCENARIO_COMMAND, SHOW_REQUIREMENT_COMMAND] },
  ...Object.fromEntries(
    listSpecFeatures(clientCapabilities, false).map(([feature, options]) => [`${feature}Provider`, options]),
  ),
});

/** Restricts each feature to spec files, if the client can register it dynamically. */
export const listSpecRegistrations = (clientCapabilities: lsp.ClientCapabilities): lsp.Registration[] =>
  listSpecFeatures(clientCapabilities, true).map(([feature, options]) => ({
    id: feature,
    method: `textDocument/${feature}`,
    registerOptions: { ...options, documentSelector: [{ scheme: 'file', pattern: `**/${SPEC_FILE}` }] },
  }));
