import { execFileSync, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, inject, onTestFinished } from 'vitest';
import { runInProcess } from './in-process.ts';

export const REPOSITORY = fileURLToPath(new URL('../..', import.meta.url));
export const BIN = path.join(REPOSITORY, 'dist/spec.cjs');

/** If SPEC_EXECUTABLE is set, every command runs on the standalone executable at that path. */
const { SPEC_EXECUTABLE } = process.env;
const [PROGRAM, ...SCRIPT_ARGS] = SPEC_EXECUTABLE ? [SPEC_EXECUTABLE] : [process.execPath, BIN];

export const ENV = inject('env');

export function createTempDirectory() {
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'spec-test-')));
  onTestFinished(() => fs.rmSync(directory, { recursive: true, force: true }));
  return directory;
}

const splitArguments = (commandLine) =>
  Array.isArray(commandLine) ? commandLine : commandLine.split(' ').filter(Boolean);

/** Like `items.map(callback)`, but awaits each call before the next. */
export async function mapSequentially(items, callback) {
  const results = [];
  for (const item of items) results.push(await callback(item));
  return results;
}

/** The command that is running in this process. At most one runs at a time, across all sandboxes. */
let runningCommand;

/**
 * Throws if a command is running. The error is thrown again when the test ends, in case it is caught or never awaited.
 */
function expectIdle(eventDescription) {
  if (!runningCommand) return;
  const error = new Error(
    `"spec ${runningCommand.args.join(' ')}" was still running ${eventDescription}. An await is missing.`,
  );
  runningCommand.error ??= error;
  throw error;
}

function runExclusively(args, startCommand) {
  expectIdle(`when "spec ${args.join(' ')}" began`);
  const command = { args };
  onTestFinished(() => {
    if (runningCommand === command) {
      command.error ??= new Error(`"spec ${args.join(' ')}" was still running when the test ended.`);
      runningCommand = undefined;
    }
    if (command.error) throw command.error;
  });
  runningCommand = command;
  return startCommand().finally(() => {
    if (runningCommand === command) runningCommand = undefined;
  });
}

/** A directory in which tests run the command and real git. */
export class Sandbox {
  constructor(root = createTempDirectory()) {
    this.root = root;
  }

  /** Creates a git repository with `files` committed, and a link to this repository's node_modules. */
  static create(files) {
    const sandbox = new Sandbox().linkPackages().write({ '.gitignore': 'node_modules\n', ...files });
    fs.cpSync(inject('emptyRepository'), sandbox.root, { recursive: true });
    sandbox.commit();
    return sandbox;
  }

  /** A committed copy of one of the examples. */
  static fromExample(name) {
    return Sandbox.create({
      ...new Sandbox(path.join(REPOSITORY, 'examples', name)).readAllFiles(),
      '.gitignore': 'node_modules\n',
    });
  }

  linkPackages(directory = '.') {
    fs.mkdirSync(this.resolvePath(directory), { recursive: true });
    fs.symlinkSync(inject('packageDirectory'), this.resolvePath(`${directory}/node_modules`), 'junction');
    return this;
  }

  /** Links `modulesDirectory` as node_modules, in place of this repository's. */
  replacePackages(modulesDirectory) {
    fs.unlinkSync(this.resolvePath('node_modules'));
    fs.symlinkSync(modulesDirectory, this.resolvePath('node_modules'), 'junction');
    return this;
  }

  resolvePath = (file) => path.resolve(this.root, file);
  has = (file) => fs.existsSync(this.resolvePath(file));
  read = (file) => fs.readFileSync(this.resolvePath(file), 'utf8');
  remove = (file) => fs.rmSync(this.resolvePath(file), { recursive: true });

  write(files) {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(this.resolvePath(file)), { recursive: true });
      fs.writeFileSync(this.resolvePath(file), content);
    }
    return this;
  }

  replace(file, from, to) {
    expect(this.read(file)).toContain(from);
    return this.write({ [file]: this.read(file).replace(from, () => to) });
  }

  append = (file, text = '\n') => this.write({ [file]: this.read(file) + text });

  /** Returns `file:line` for the first line of `file` that contains `text`. */
  locateText(file, text) {
    expect(this.read(file)).toContain(text);
    return `${file}:${this.read(file).split(text)[0].split('\n').length}`;
  }

  /** Returns the text of every file under `directory` by path, except in .git, node_modules and .spec-state. */
  readAllFiles(directory = '.') {
    const entries = fs
      .readdirSync(this.resolvePath(directory), { withFileTypes: true })
      .filter(({ name }) => !['.git', 'node_modules', '.spec-state'].includes(name));
    return Object.assign(
      {},
      ...entries.map((entry) => {
        const file = path.posix.join(directory, entry.name);
        return entry.isDirectory() ? this.readAllFiles(file) : { [file]: this.read(file) };
      }),
    );
  }

  runGit = (...args) => execFileSync('git', args, { cwd: this.root, env: ENV, encoding: 'utf8', stdio: 'pipe' }).trim();

  commit(message = 'Work') {
    this.runGit('add', '-A');
    this.runGit('commit', '-q', '--allow-empty', '--no-verify', '-m', message);
  }

  getHead = () => this.runGit('rev-parse', 'HEAD');

  /** Runs the command in this process. */
  async runSpec(commandLine, { input = '', env } = {}) {
    if (SPEC_EXECUTABLE) return this.runProcess(commandLine, { input, env });
    const args = splitArguments(commandLine);
    const options = { cwd: this.root, env: { ...ENV, ...env }, input };
    const { status, stdout, stderr } = await runExclusively(args, () => runInProcess(args, options));
    return { status, stdout, stderr, output: stdout + stderr };
  }

  /** Runs the built command in a child process, for tests that depend on the process boundary. */
  runProcess(commandLine, { input = '', env, preload } = {}) {
    expectIdle('when a process began');
    const preloadEnv = preload && (SPEC_EXECUTABLE ? { BUN_OPTIONS: `--preload ${preload}` } : {});
    const options = {
      cwd: this.root,
      env: { ...ENV, ...env, ...preloadEnv },
      input,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    };
    const preloadArgs = preload && !SPEC_EXECUTABLE ? ['--require', preload] : [];
    const { status, signal, stdout, stderr } = spawnSync(
      PROGRAM,
      [...preloadArgs, ...SCRIPT_ARGS, ...splitArguments(commandLine)],
      options,
    );
    return { status, signal, stdout, stderr, output: stdout + stderr };
  }

  /** Starts the built command in a child process, without waiting for it. `output()` returns its output so far. */
  startProcess(commandLine) {
    expectIdle('when a process began');
    const child = spawn(PROGRAM, [...SCRIPT_ARGS, ...splitArguments(commandLine)], { cwd: this.root, env: ENV });
    onTestFinished(() => child.kill());
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
    return { child, output: () => output, ended: new Promise((resolve) => child.on('close', resolve)) };
  }

  /** Runs the command, expects the exit code `expectedCode` and each of `expectedTexts`, and returns its output. */
  async expectExitCode(expectedCode, commandLine, ...expectedTexts) {
    const { status, output } = await this.runSpec(commandLine);
    expect(status, output).toBe(expectedCode);
    for (const text of expectedTexts) expect(output).toContain(text);
    return output;
  }

  expectSuccess = (commandLine, ...expectedTexts) => this.expectExitCode(0, commandLine, ...expectedTexts);
  expectFailure = (commandLine, ...expectedTexts) => this.expectExitCode(1, commandLine, ...expectedTexts);
  runJson = async (commandLine) => JSON.parse((await this.runSpec([...splitArguments(commandLine), '--json'])).stdout);
  listDiagnosticCodes = async (commandLine = 'check') =>
    (await this.runJson(commandLine)).diagnostics.map(({ code }) => code);
}
