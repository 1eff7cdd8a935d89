// Passes the recorder on to child processes, and has them write their coverage before they are killed.
const childProcess = require('node:child_process');
const { basename, delimiter, join } = require('node:path');
const { Worker } = require('node:worker_threads');
const { intercept, observe } = require('./intercept.cjs');
const { toAbsolutePath } = require('./project-paths.cjs');

// Captured early, because a test may replace it or count its calls.
const { stringify } = JSON;

const PRELOAD_OPTION = `--require ${JSON.stringify(join(__dirname, 'preload.cjs'))}`;
const PYTHON_DIRECTORY = join(__dirname, '..', 'python');
const INTERPRETER_PATTERN = /^(node|python[\d.]*)(\.exe)?$/i;
/** Under Node's permission model, a preload that cannot be read is a fatal error. */
const PERMISSION_PATTERN = /--(experimental-)?permission\b/;

/** These commands only print their environment. */
const PRINT_ENVIRONMENT_PATTERN = /^(\S*sh -c )?(\S*\/)?(env|printenv( \w+)*)$/;

/** With these options, Chromium, Firefox and WebKit read commands from file descriptor 3. */
const BROWSER_PIPE_PATTERN = /^--?(remote-debugging|juggler|inspector)-pipe$/;

/** Returns `env` with the recorder's variables. The child gets the values to restore if the caller chose its own. */
function addRecorderVariables(recorder, spawnId, argv, env) {
  const { NODE_OPTIONS = '', PYTHONPATH = '', SPEC_COVERAGE } = env;
  if (PERMISSION_PATTERN.test(`${argv.join(' ')} ${NODE_OPTIONS}`))
    return NODE_OPTIONS ? { ...env, NODE_OPTIONS: NODE_OPTIONS.replace(PRELOAD_OPTION, '') } : env;
  const isOtherRecording = SPEC_COVERAGE && !SPEC_COVERAGE.includes(stringify(recorder.directory));
  const isIsolated = !(env.PATH ?? env.Path ?? SPEC_COVERAGE) && !INTERPRETER_PATTERN.test(basename(argv[0]));
  if (isOtherRecording || isIsolated || PRINT_ENVIRONMENT_PATTERN.test(argv.join(' '))) return env;
  const variables = {};
  if (!NODE_OPTIONS.includes(PRELOAD_OPTION)) variables.NODE_OPTIONS = `${PRELOAD_OPTION} ${NODE_OPTIONS}`.trim();
  if (!PYTHONPATH.includes(PYTHON_DIRECTORY))
    variables.PYTHONPATH = PYTHONPATH ? PYTHON_DIRECTORY + delimiter + PYTHONPATH : PYTHON_DIRECTORY;
  // Code from the compile cache has no block counters.
  if (env.NODE_COMPILE_CACHE && recorder.isStarted) variables.NODE_COMPILE_CACHE = undefined;
  const addedNames = [...Object.keys(variables), ...(SPEC_COVERAGE ? [] : ['SPEC_COVERAGE'])];
  const settings = {
    ...recorder.createChildSettings(spawnId),
    offset: recorder.readOffset(),
    originalVariables: Object.fromEntries(addedNames.map((name) => [name, env[name] ?? null])),
  };
  return { ...env, ...variables, SPEC_COVERAGE: stringify(settings) };
}

/** Hides the variables that the parent added, and updates the rest for a child that native code starts. */
exports.restoreVariables = (recorder, { originalVariables = {} }) => {
  process.env.SPEC_COVERAGE = JSON.stringify(recorder.createChildSettings(recorder.id));
  for (const [name, value] of Object.entries(originalVariables))
    if (value === null) delete process.env[name];
    else process.env[name] = value;
};

/** Normalizes a command line for `cmd.exe` to the form for `sh`. */
const normalizeArgv = (argv) =>
  argv[3] === '/c' && argv.length === 5 ? ['sh', '-c', argv[4].replace(/^"(.*)"$/s, '$1')] : argv.map(String);

const isOptionsObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/** Node passes inherited variables on too, as in `Object.create(process.env)`. */
function copyVariables(env) {
  const variables = {};
  for (const name in env) variables[name] = env[name];
  return variables;
}

/**
 * Parses the arguments of `spawnSync`, `execFileSync` or `execSync`, of which the last two are optional. Returns
 * `undefined` if they are invalid, so that Node receives them unchanged.
 */
function parseSyncArguments(name, [command, second, third]) {
  const hasArgs = name !== 'execSync' && !isOptionsObject(second);
  const args = (hasArgs ? second : undefined) ?? [];
  const givenOptions = hasArgs ? third : second;
  if (typeof command !== 'string' || !Array.isArray(args)) return undefined;
  if (name === 'spawnSync' && givenOptions !== undefined && !isOptionsObject(givenOptions)) return undefined;
  if (name === 'execFileSync' && givenOptions && !isOptionsObject(givenOptions)) return undefined;
  const options = isOptionsObject(givenOptions) ? givenOptions : {};
  const usesShell = name === 'execSync' || options.shell;
  return {
    argv: usesShell ? ['sh', '-c', [command, ...args].join(' ')] : [command, ...args].map(String),
    options,
    withEnv: (env) => [command, ...(name === 'execSync' ? [] : [args]), { ...options, env }],
  };
}

/** An idle browser executes no application code, so its spawn counts only in the segments that send commands to a page. */
function watchBrowser({ spawnIds }, child, spawnId) {
  spawnIds.delete(spawnId);
  observe(child.stdio?.[3] ?? {}, 'write', ([message]) => {
    if (!spawnIds.has(spawnId) && /"(Page|Runtime|Input)\./.test(message)) spawnIds.add(spawnId);
  });
}

exports.watchChildProcesses = (recorder) => {
  let spawnCount = 0;
  const createSpawnId = () => `${recorder.id}~${(++spawnCount).toString(36)}`;
  const recordSpawn = (id, argv, cwd) =>
    recorder.guard(() => {
      recorder.write({ type: 'spawn', id, argv: normalizeArgv(argv), cwd: toAbsolutePath(cwd || '.') });
      recorder.spawnIds.add(id);
    });
  const spawnIdsByChild = new WeakMap();

  intercept(childProcess.ChildProcess.prototype, 'spawn', (invoke, [options], child) => {
    const id = createSpawnId();
    const prepared = recorder.guard(() => {
      const argv = [options.file, ...options.args.slice(1)];
      const env = Object.fromEntries(options.envPairs.map((pair) => pair.split(/(?<=.)=(.*)/s, 2)));
      const envPairs = Object.entries(addRecorderVariables(recorder, id, argv, env)).flatMap(([name, value]) =>
        value === undefined ? [] : `${name}=${value}`,
      );
      return { argv, envPairs };
    });
    const result = invoke(prepared && [{ ...options, envPairs: prepared.envPairs }]);
    if (!prepared || child.pid === undefined) return result;
    recordSpawn(id, prepared.argv, options.cwd);
    spawnIdsByChild.set(child, id);
    if (prepared.argv.some((arg) => BROWSER_PIPE_PATTERN.test(arg))) watchBrowser(recorder, child, id);
    else recorder.runningSpawnIds.add(id);
    return result;
  });
  // A listener would be visible to the application.
  observe(childProcess.ChildProcess.prototype, 'emit', ([eventName], child) => {
    if (eventName === 'exit') recorder.runningSpawnIds.delete(spawnIdsByChild.get(child));
  });

  for (const name of ['spawnSync', 'execFileSync', 'execSync'])
    intercept(childProcess, name, (invoke, args) => {
      const parsedArguments = recorder.guard(() => parseSyncArguments(name, args));
      if (!parsedArguments) return invoke();
      const id = createSpawnId();
      const { argv, options, withEnv } = parsedArguments;
      const env = recorder.guard(() =>
        addRecorderVariables(recorder, id, argv, copyVariables(options.env || process.env)),
      );
      // On Windows, this is the way to kill a process tree.
      if (/\btaskkill\b/.test(argv.join(' '))) recorder.guard(() => recorder.flushRequests.send(recorder.id));
      let error;
      try {
        const result = invoke(env && withEnv(env));
        error = result?.error;
        return result;
      } catch (thrownError) {
        error = thrownError;
        throw thrownError;
      } finally {
        if (error?.code !== 'ENOENT') recordSpawn(id, argv, options.cwd);
      }
    });

  const { flushRequests } = recorder;
  observe(childProcess.ChildProcess.prototype, 'kill', ([signal], child) => {
    if (signal !== 0 && spawnIdsByChild.has(child)) flushRequests.send(spawnIdsByChild.get(child));
  });
  observe(process, 'kill', ([pid, signal]) => {
    if (signal === 0) return;
    if (pid === process.pid) recorder.flush();
    else flushRequests.send(recorder.id, (id) => pid <= 0 || id.endsWith(`.${pid.toString(36)}`));
  });
  observe(Worker.prototype, 'terminate', (_args, { threadId }) =>
    flushRequests.send(recorder.id, (id) => id === `${recorder.id}.${process.pid.toString(36)}-${threadId}`),
  );
};
