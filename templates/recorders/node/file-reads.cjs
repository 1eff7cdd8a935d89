// Records the project files that the application or a test reads, and the directories that it lists.
const fs = require('node:fs');
const { getCallSites } = require('node:util');
const { observe } = require('./intercept.cjs');

const READ_FUNCTIONS = ['readFile', 'open', 'openAsBlob', 'copyFile', 'cp', 'exists', 'access', 'stat', 'lstat'];
const LIST_FUNCTIONS = ['readdir', 'opendir'];

/** The frames between the caller and the recorder. */
const WRAPPER_PATTERN = /^node:(fs|internal\/fs\/|internal\/util$)|[\\/]graceful-fs[\\/]|[\\/]recorders[\\/]node[\\/]/;
const LOADER_PATTERN =
  /^node:internal[\\/]|[\\/]node_modules[\\/](@?(vitest|jest|playwright|cucumber|babel)|vite|vite-node|jest-[\w-]+|mocha|playwright-core|tsx|ts-node|ts-jest|typescript|source-map-support)[\\/]/;

/** These runners list every directory to find test files, through a library that the application may also use. */
const isCrawlingRunner = /[\\/]node_modules[\\/](\.bin[\\/])?(jest|vitest)\b/.test(process.argv[1]);
const CRAWLER_PATTERN = /[\\/]node_modules[\\/](fdir|tinyglobby|walker|@nodelib)[\\/]/;

/** Whether a module loader or a test runner made the call, to find or compile code. Data that it imports still counts. */
function isLoaderAccess(file, functionName, isHost) {
  if (functionName.startsWith('readFile') && /(?<!package|config[\w.]*)\.json$/.test(file)) return false;
  // Before Node 22.12 the caller is unknown, so every access counts.
  const caller = getCallSites?.(8, { sourceMap: false }).find(({ scriptName }) => !WRAPPER_PATTERN.test(scriptName));
  if (isCrawlingRunner && !isHost && CRAWLER_PATTERN.test(caller?.scriptName)) return true;
  return caller !== undefined && LOADER_PATTERN.test(caller.scriptName) && !/task_queues$/.test(caller.scriptName);
}

const isWriteOnly = (flags) => (typeof flags === 'number' ? flags & fs.constants.O_WRONLY : /^[wa]/.test(flags));

exports.watchFileReads = (recorder) => {
  for (const [names, files] of [
    [READ_FUNCTIONS, recorder.reads],
    [LIST_FUNCTIONS, recorder.directories],
  ])
    for (const name of names) {
      const recordAccess = ([location, flags]) => {
        if (typeof location === 'number' || (name === 'open' && typeof flags !== 'function' && isWriteOnly(flags)))
          return;
        const file = recorder.toProjectPath(location);
        if (file && !files.has(file) && !isLoaderAccess(file, name, recorder.isHost)) files.add(file);
      };
      observe(fs, name, recordAccess);
      observe(fs, `${name}Sync`, recordAccess);
      observe(fs.promises, name, recordAccess);
    }
};
