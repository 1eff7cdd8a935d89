// Records command output, stored files and library results, and compares them with `snapshots/<name>.yaml`.
// After an intended change, run `npx vitest run public-surface --update` and review the diff.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { Document, isSeq, parse, visit } from 'yaml';
import { REPOSITORY } from '../../../../test/support/sandbox.ts';

export const SNAPSHOT_DIRECTORY = path.join(import.meta.dirname, 'snapshots');

/** Keys whose string values are prose. Only the paths and commands in them are compared. */
const PROSE_KEYS = new Set([
  'brief',
  'chores',
  'constraints',
  'description',
  'failure',
  'fix',
  'hint',
  'instruction',
  'markdown',
  'message',
  'nextSteps',
  'permissionDecisionReason',
  'reason',
  'template',
  'warning',
]);
/** Parent keys whose `text` is prose. Any other `text` is spec content. */
const PROSE_TEXT_PARENTS = new Set(['message', 'shortDescription', 'fullDescription', 'help', 'questions']);
/** Parent keys whose `description` is the user's own text. */
const TASK_LIST_KEYS = new Set(['tasks', 'openTasks']);
/** Keys whose values depend on the clock, on prose or on the runner's version. */
const PLACEHOLDERS = new Map([
  ['coverage', '<coverage>'],
  ['durationMs', '<duration>'],
  ['output', '<runner output>'],
  ['snippet', '<snippet>'],
  ['states', '<digest>'],
]);

const STACK_FRAME = /^\s*at .*(?::\d+:\d+\)?|\(<anonymous>\)|\(index \d+\))(?: \{)?$/gm;
const QUOTED_COMMAND = /["`](spec(?: [^"`\n]*)?)["`]/g;
/** An unquoted command starts a line or follows a label, and ends at a period, a line break or a column separator. */
const UNQUOTED_COMMAND = /(?<=^ *|: |Run )spec (?:(?!\.(?:\s|$))\S| (?! ))+/gm;
const FRACTION = /^\d+\/\d+$/;
const PATH =
  /(?:<[a-z]+>|[\w.*@~-]*)(?:\/(?:<[a-z]+>|[\w.*@%-])+)+\/?(?::\d+)?|[\w.-]*\.(?:md|ya?ml|json|html|[cm]?js)\b(?::\d+)?/g;

/** Returns the sorted, unique paths and `spec` commands in `text`. */
function extractReferences(text) {
  const prose = text.replace(STACK_FRAME, '').replace(/<\/\w+>/g, ' ');
  const references = [
    ...prose.matchAll(QUOTED_COMMAND).map(([, command]) => command),
    ...(prose.match(UNQUOTED_COMMAND) ?? []),
    ...(prose.match(PATH) ?? []).filter((file) => !FRACTION.test(file)).map((file) => file.replace(/\.$/, '')),
  ];
  return [...new Set(references)].sort();
}

const reduceProse = (text) => (text === '' ? '' : `<${['prose', ...extractReferences(text)].join(' | ')}>`);

const isProse = (key, parentKey) =>
  key === 'text' ? PROSE_TEXT_PARENTS.has(parentKey) : PROSE_KEYS.has(key) && !TASK_LIST_KEYS.has(parentKey);

const splitArguments = (commandLine) => (Array.isArray(commandLine) ? commandLine : commandLine.split(' '));
const formatCommand = (args) => ['spec', ...args.map((arg) => (arg.includes(' ') ? `'${arg}'` : arg))].join(' ');

/** Serializes `value` as YAML, with each short collection on one line. */
function formatSnapshot(value) {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Collection(_key, node, ancestors) {
      const json = JSON.stringify(node);
      const maxLength = isSeq(ancestors.at(-1)) ? 320 : 140;
      node.flow = ancestors.length > 3 && json.length <= maxLength && !json.includes('\\n');
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false, singleQuote: true });
}

export class Recorder {
  #entries = {};
  #sandboxes;
  #section = '';

  /** `sandboxes` maps a placeholder name to the sandbox whose temporary path it replaces. Commands run in the first. */
  constructor(sandboxes) {
    this.#sandboxes = sandboxes;
    [this.sandbox] = Object.values(sandboxes);
  }

  /** Prefixes the labels of the following entries with `section`, which names the state of the fixture. */
  startSection(section) {
    this.#section = `[${section}] `;
  }

  #normalizeString(text) {
    let result = text;
    for (const [name, { root }] of Object.entries(this.#sandboxes))
      result = result.replaceAll(root, `<${name}>`).replaceAll(path.basename(root), `<${name} basename>`);
    return result
      .replaceAll(path.resolve(REPOSITORY), '<installation>')
      .replace(/\d{4}-\d\d-\d\dT[\d:.]+Z/g, '<timestamp>')
      .replace(/\d{4}-\d\d-\d\d/g, '<date>')
      .replace(/\b[0-9a-f]{40}\b/g, '<commit>');
  }

  #normalize(value, key = '', parentKey = '') {
    if (typeof value !== 'object' && PLACEHOLDERS.has(key)) return PLACEHOLDERS.get(key);
    if (key === 'environment' && typeof value === 'string' && /^[0-9a-f]{32}$/.test(value)) return '<digest>';
    if (key === 'version' && parentKey === 'driver') return '<version>';
    if (key === 'since' && typeof value === 'number') return '<timestamp>';
    if (typeof value === 'function') return '<function>';
    if (typeof value === 'string') {
      const text = this.#normalizeString(value);
      return isProse(key, parentKey) ? reduceProse(text) : text;
    }
    if (value === null || typeof value !== 'object') return value;
    if (value instanceof Map || value instanceof Set)
      return { [`<${value.constructor.name}>`]: this.#normalize([...value], key, parentKey) };
    if (Array.isArray(value)) return value.map((item) => this.#normalize(item, key, parentKey));
    return Object.fromEntries(
      Object.entries(value)
        .filter(([, item]) => item !== undefined)
        .map(([name, item]) => [this.#normalizeString(name), this.#normalize(item, name, key)])
        .sort(([left], [right]) => (left < right ? -1 : 1)),
    );
  }

  recordValue(label, value) {
    const key = this.#normalizeString(this.#section + label);
    expect(Object.keys(this.#entries), 'Labels must be unique within a section').not.toContain(key);
    this.#entries[key] = this.#normalize(value);
  }

  /** Runs `commandLine` with `--json`, records its exit code and document, and returns the unnormalized document. */
  async recordJson(commandLine, options) {
    const args = [...splitArguments(commandLine), '--json'];
    const { status, stdout } = await this.sandbox.runSpec(args, options);
    const document = JSON.parse(stdout);
    this.recordValue(`${formatCommand(args)} (exit ${status})`, document);
    return document;
  }

  /** Calls `recordJson` for each of `commandLines`, in order. */
  async recordEachJson(...commandLines) {
    for (const commandLine of commandLines) await this.recordJson(commandLine);
  }

  /** Runs each of `commandLines`, and records its exit code and the paths and commands in its text output. */
  async recordEachText(...commandLines) {
    for (const args of commandLines.map(splitArguments)) {
      const { status, stdout, stderr } = await this.sandbox.runSpec(args);
      const streams = Object.entries({ stdout, stderr }).filter(([, text]) => text !== '');
      this.recordValue(
        `${formatCommand(args)} (exit ${status})`,
        Object.fromEntries(streams.map(([name, text]) => [name, extractReferences(this.#normalizeString(text))])),
      );
    }
  }

  /** Records the files that match `pattern`: YAML and JSON as parsed data, and any other file as text. */
  recordFiles(pattern, sandbox = this.sandbox) {
    const files = fs.globSync(pattern, { cwd: sandbox.root }).sort();
    expect(files, `No file matches "${pattern}"`).not.toEqual([]);
    for (const file of files) {
      const text = sandbox.read(file);
      this.recordValue(
        `file ${sandbox.resolvePath(file)}`,
        /\.(yaml|json|note|code-workspace)$/.test(file) ? parse(text) : text,
      );
    }
  }

  async expectSnapshot(name) {
    await expect(formatSnapshot(this.#entries)).toMatchFileSnapshot(path.join(SNAPSHOT_DIRECTORY, `${name}.yaml`));
  }
}
