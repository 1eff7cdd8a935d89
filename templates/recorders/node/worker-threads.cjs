// Passes the recorder on to a worker thread that has its own `env` or `execArgv`, for which Node parses its options anew.
const { join } = require('node:path');
const threads = require('node:worker_threads');
const { intercept } = require('./intercept.cjs');

const PRELOAD_FILE = join(__dirname, 'preload.cjs');
const PRELOAD_ARGUMENT = `--require=${PRELOAD_FILE}`;
const QUOTED_PRELOAD_FILE = JSON.stringify(PRELOAD_FILE);
/** The equals sign distinguishes it from the option that a process inherits. */
const PRELOAD_OPTION = `--require=${QUOTED_PRELOAD_FILE}`;

function addPreload(options) {
  const hasOwnEnv = typeof options?.env === 'object' && options.env !== null;
  const { NODE_OPTIONS } = hasOwnEnv ? options.env : process.env;
  if (NODE_OPTIONS?.includes(QUOTED_PRELOAD_FILE)) return options;
  if (Array.isArray(options?.execArgv)) return { ...options, execArgv: [PRELOAD_ARGUMENT, ...options.execArgv] };
  if (!hasOwnEnv) return options;
  const nodeOptions = NODE_OPTIONS === undefined ? PRELOAD_OPTION : `${PRELOAD_OPTION} ${NODE_OPTIONS}`;
  return { ...options, env: { ...options.env, NODE_OPTIONS: nodeOptions } };
}

/** Hides the option that `addPreload` gave to this thread. */
exports.restoreThreadOptions = () => {
  const { NODE_OPTIONS } = process.env;
  if (process.execArgv[0] === PRELOAD_ARGUMENT) process.execArgv.shift();
  if (NODE_OPTIONS === PRELOAD_OPTION) delete process.env.NODE_OPTIONS;
  else if (NODE_OPTIONS?.startsWith(PRELOAD_OPTION))
    process.env.NODE_OPTIONS = NODE_OPTIONS.slice(PRELOAD_OPTION.length + 1);
};

exports.watchWorkerThreads = (recorder) =>
  intercept(threads, 'Worker', (invoke, [file, options]) => invoke(recorder.guard(() => [file, addPreload(options)])));
