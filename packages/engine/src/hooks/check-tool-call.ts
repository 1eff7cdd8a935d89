import { type Diagnostic, deduplicateDiagnostics } from '@specsource/core/model/diagnostic';
import { OPENSPEC_DIRECTORY, parseSpecPath } from '@specsource/core/model/project-paths';
import { type EditViolation, type FileEdit, findEditViolation } from '../guard/edit-violations.ts';
import { UncommittedWork } from '../guard/uncommitted-work.ts';
import { DirectoryReader, findProjectRoot } from '../platform/directory-reader.ts';
import type { Environment } from '../platform/environment.ts';
import { createOperationError, type OperationError } from '../platform/operation-error.ts';
import { excludeBaselineDiagnostics } from '../project/baseline-file.ts';
import { isStoreFile, type Store } from '../project/project.ts';
import type { ProjectContext } from '../project/project-context.ts';
import { applyRelocation, createRelocation } from '../project/relocation.ts';
import { type Relocation, relocateDiagnostics } from '../project/relocator.ts';
import { Checker } from '../validation/checks/checker.ts';
import { createAgentContexts, selectContextsForCommand, selectContextsForFile } from './agent-projects.ts';
import { checkCodeWithoutChange } from './code-without-change.ts';
import { recordInitialFingerprint } from './conversation-state.ts';

/** An agent's tool call in normalized form. Paths are absolute, or relative to `environment.cwd`. */
export interface ToolCall {
  /** Empty if the agent provides no id. */
  conversationId: string;
  /** The id of the subagent that makes the call, if one does. */
  subagentId?: string;
  edits: FileEdit[];
  shellCommand?: string;
}

/** A subagent has its own key, so it is responsible only for its own edits. Its parent is responsible for all edits. */
export const getConversationKey = ({
  conversationId,
  subagentId,
}: Pick<ToolCall, 'conversationId' | 'subagentId'>): string =>
  subagentId ? `${conversationId}-${subagentId}` : conversationId;

/** The diagnostic code of an `OperationError` that only means that the hook had nothing to check. */
export const NOTHING_TO_CHECK_CODE = 'nothing-to-judge';

/**
 * Groups `call.edits` by the project that checks each. The first hook call of a conversation records each project's
 * initial fingerprint.
 */
async function groupEditsByProject(
  baseEnvironment: Environment,
  call: ToolCall,
  isAfterCall: boolean,
): Promise<[ProjectContext, FileEdit[]][]> {
  const environment = { ...baseEnvironment, sharedCache: new Map() };
  const agentContexts = await createAgentContexts(environment);
  const contextsByRoot = new Map(agentContexts.map((context) => [context.root, context]));
  const editsByContext = new Map<ProjectContext, FileEdit[]>();
  for (const edit of call.edits) {
    const file = new DirectoryReader(environment.cwd).getRealPath(edit.path);
    for (const context of selectContextsForFile(environment, contextsByRoot, file))
      editsByContext.set(context, [
        ...(editsByContext.get(context) ?? []),
        { ...edit, path: context.files.toRelativePath(file) },
      ]);
  }
  if (call.shellCommand !== undefined)
    for (const context of await selectContextsForCommand(agentContexts, call.shellCommand, isAfterCall))
      editsByContext.set(context, editsByContext.get(context) ?? []);
  const hasOwnProject = findProjectRoot(environment.cwd) !== undefined;
  for (const context of new Set([
    ...editsByContext.keys(),
    ...(hasOwnProject && editsByContext.size > 0 ? [] : agentContexts),
  ]))
    for (const conversationKey of new Set([call.conversationId, getConversationKey(call)]))
      await recordInitialFingerprint(context, conversationKey, isAfterCall);
  if (editsByContext.size > 0) return [...editsByContext];
  if (call.shellCommand !== undefined) throw createOutsideProjectError();
  throw createOperationError(
    NOTHING_TO_CHECK_CODE,
    call.edits.length > 0
      ? 'the file is outside any project with an openspec directory'
      : 'the payload names no file and no command',
  );
}

export const createOutsideProjectError = (): OperationError =>
  createOperationError(NOTHING_TO_CHECK_CODE, 'this is outside any project with an openspec directory');

/** Returns the relocation of paths and commands for an agent that works at a monorepo root or with a store. */
export function getAgentRelocation({ root, store, environment }: ProjectContext): Relocation | undefined {
  const directory =
    findProjectRoot(environment.cwd) === undefined
      ? `${new DirectoryReader(environment.cwd).toRelativePath(root)}/`
      : '';
  return createRelocation({ root, store, environment }, directory);
}

/**
 * Detects a spec written into a project that uses `store`. With local specs, the project would stop using the store.
 */
function findLocalSpecViolation(
  { root, environment }: ProjectContext,
  store: Store,
  { edits }: ToolCall,
): EditViolation | undefined {
  const file = edits
    .map((edit) =>
      new DirectoryReader(root).toRelativePath(new DirectoryReader(environment.cwd).getRealPath(edit.path)),
    )
    .find((relativePath) => relativePath.startsWith(`${OPENSPEC_DIRECTORY}/`) && isStoreFile(store, relativePath));
  return file === undefined
    ? undefined
    : {
        reason: `This project's specs are in the store "${store.id}". Write ${new DirectoryReader(store.root).toDisplayPath(file)}.`,
      };
}

/** Returns the violation that `call` would cause, if any. */
export async function checkBeforeToolCall(
  environment: Environment,
  call: ToolCall,
): Promise<EditViolation | undefined> {
  for (const [context, edits] of await groupEditsByProject(environment, call, false)) {
    const localSpecViolation = context.store && findLocalSpecViolation(context, context.store, call);
    const violation = localSpecViolation ?? (await findEditViolation(context, edits, call.shellCommand));
    const commandOptions = getAgentRelocation(context)?.options;
    if (violation)
      return commandOptions
        ? {
            ...violation,
            reason: `${violation.reason}\nThis is about the project that "spec ${commandOptions.trim()}" works on.`,
          }
        : violation;
  }
  return undefined;
}

async function checkSpecFile(context: ProjectContext, file: string): Promise<Diagnostic[]> {
  const { change, capability, isArchived } = parseSpecPath(file) ?? {};
  if (capability === undefined || isArchived || !context.files.exists(file)) return [];
  const checker = Checker.create(context, { skipFeatures: true });
  const diagnostics =
    change === undefined
      ? checker.checkCapabilities([capability])
      : await checker.checkChange(context.changes.require(change));
  const fileDiagnostics = deduplicateDiagnostics(diagnostics).filter((diagnostic) => diagnostic.file === file);
  // Baselined errors still block archiving a change, so they are reported for a delta.
  return change === undefined ? excludeBaselineDiagnostics(context, fileDiagnostics) : fileDiagnostics;
}

/** Returns the diagnostics of the specs that `call` edited, or of the zones that its shell command mixed. */
export async function checkAfterToolCall(environment: Environment, call: ToolCall): Promise<Diagnostic[]> {
  for (const [context, edits] of await groupEditsByProject(environment, call, true)) {
    const diagnostics = (await Promise.all(edits.map((edit) => checkSpecFile(context, edit.path)))).flat();
    if (call.shellCommand !== undefined) {
      const work = await UncommittedWork.load(context);
      diagnostics.push(
        ...(await work.check('uncleared')),
        ...(await checkCodeWithoutChange(context, work, call.conversationId)),
      );
    }
    if (diagnostics.length > 0) return applyRelocation(diagnostics, getAgentRelocation(context), relocateDiagnostics);
  }
  return [];
}
