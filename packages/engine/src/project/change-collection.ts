import { memoize } from '@specsource/core/model/collections';
import { formatQuotedList, formatSuggestion } from '@specsource/core/model/names';
import {
  ARCHIVE_DIRECTORY,
  BACKLOG_DIRECTORY,
  CHANGES_DIRECTORY,
  METADATA_FILE,
  parseSpecPath,
  stripDatePrefix,
} from '@specsource/core/model/project-paths';
import { toPosixPath } from '../platform/directory-reader.ts';
import { createOperationError, createUsageError } from '../platform/operation-error.ts';
import { type ChangeDependencies, StoredChange } from './stored-change.ts';

/** The active and archived changes of a project. */
export interface ChangeCollection {
  /** Lists every directory directly under `openspec/changes`, including those that contain no change. */
  listNames(): string[];
  has(name: string): boolean;
  /** Returns the change `name`, whether or not its directory exists. */
  getByName(name: string): StoredChange;
  listActive(): StoredChange[];
  listArchived(): StoredChange[];
  /** Lists the names of the changes in the backlog, which are neither checked nor run. */
  listBacklog(): string[];
  /** Lists the active changes that have a delta for `capability`. */
  listActiveWithDelta(capability: string): StoredChange[];
  listArchivedWithDelta(capability: string): StoredChange[];
  /** `name` is the change's name or the path of its directory. */
  find(name: string): StoredChange | undefined;
  /** Returns the most recently archived change called `name`, with or without the date prefix. */
  findArchived(name: string): StoredChange | undefined;
  /**
   * Returns the change `name` or, if `name` is undefined, the only active change. Otherwise throws an `OperationError`.
   */
  require(name: string | undefined): StoredChange;
}

export function createChangeCollection(dependencies: ChangeDependencies): ChangeCollection {
  const { files } = dependencies;
  const { tracer } = files;
  const getChange = memoize((name: string) => new StoredChange(dependencies, name, `${CHANGES_DIRECTORY}/${name}`));
  // A project may have a change that is itself named "backlog".
  const hasBacklog = (): boolean =>
    ![METADATA_FILE, 'proposal.md', 'tasks.md'].some((file) => files.exists(`${BACKLOG_DIRECTORY}/${file}`));
  const listNames = tracer.once(() =>
    files
      .listDirectories(CHANGES_DIRECTORY)
      .filter((name) => name !== 'archive' && !(name === 'backlog' && hasBacklog())),
  );
  const listArchived = tracer.once(() =>
    files
      .listDirectories(ARCHIVE_DIRECTORY)
      .map((name) => new StoredChange(dependencies, name, `${ARCHIVE_DIRECTORY}/${name}`)),
  );

  // A cached result then depends on one list of names instead of one read per change.
  const defineDeltaQuery = (
    kind: string,
    listChanges: () => StoredChange[],
  ): ChangeCollection['listActiveWithDelta'] => {
    const findChanges = memoize((capability: string) => listChanges().filter((change) => change.hasDelta(capability)));
    const recordQuery = tracer.defineQuery(kind, (capability) => findChanges(capability).map(({ name }) => name));
    return tracer.memoize((capability: string) => {
      recordQuery(capability);
      return findChanges(capability);
    });
  };

  const changes: ChangeCollection = {
    listNames,
    listArchived,
    getByName: getChange,
    listBacklog: () => (hasBacklog() ? files.listDirectories(BACKLOG_DIRECTORY) : []),
    has: (name) => listNames().includes(name) && getChange(name).isChange(),
    listActive: tracer.once(() =>
      listNames()
        .map(getChange)
        .filter((change) => change.isChange()),
    ),
    listActiveWithDelta: defineDeltaQuery('changes-to', () => listNames().map(getChange)),
    listArchivedWithDelta: defineDeltaQuery('archived-for', listArchived),
    find(nameOrPath) {
      const path = parseSpecPath(normalizePathArgument(nameOrPath));
      const name = path?.relativePath === '' && !path.isArchived ? path.change : normalizePathArgument(nameOrPath);
      return name !== undefined && listNames().includes(name) ? getChange(name) : undefined;
    },
    findArchived: (name) =>
      listArchived().findLast((change) => change.name === name || stripDatePrefix(change.name) === name),
    require: (name) =>
      name === undefined ? requireSingleChange(changes) : (changes.find(name) ?? throwChangeNotFound(changes, name)),
  };
  return changes;
}

/** Strips the leading `./` and the trailing slash that shell completion adds. */
export const normalizePathArgument = (argument: string): string => toPosixPath(argument).replace(/^\.\/|\/$/g, '');

const PROPOSE_HINT = 'Start one with "spec propose <name>".';

function requireSingleChange(changes: ChangeCollection): StoredChange {
  const [firstChange, secondChange] = changes.listActive();
  if (!firstChange) throw createOperationError('no-change', 'There is no active change.', PROPOSE_HINT);
  if (!secondChange) return firstChange;
  const names = changes.listActive().map(({ name }) => name);
  throw createUsageError('There are several active changes.', `Name one of ${formatQuotedList(names.slice(0, 20))}.`);
}

function throwChangeNotFound(changes: ChangeCollection, name: string): never {
  if (changes.listBacklog().includes(name))
    throw createOperationError(
      'in-backlog',
      `"${name}" is in the backlog.`,
      `To work on it, move ${BACKLOG_DIRECTORY}/${name} to ${CHANGES_DIRECTORY}/${name}.`,
    );
  const archivedChange = changes.findArchived(name);
  if (archivedChange)
    throw createOperationError('already-archived', `"${name}" is already archived, in ${archivedChange.directory}.`);
  const names = changes.listActive().map((change) => change.name);
  throw createOperationError(
    'unknown-change',
    `There is no change "${name}".`,
    formatSuggestion(name, names) ?? PROPOSE_HINT,
  );
}
