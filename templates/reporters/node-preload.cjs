// Loaded into every process of `node --test`, for the facts that no event of node:test has.
const { executionAsyncResource } = require('node:async_hooks');
const { subscribe } = require('node:diagnostics_channel');
const { writeFileSync } = require('node:fs');
const { Writable } = require('node:stream');

// Codex's sandbox denies the system calls with which Node identifies a pipe, so Node discards the output of a test
// file's process, which carries its results. Writes to the file descriptor are allowed.
if (process.env.CODEX_SANDBOX_NETWORK_DISABLED === '1' && process.env.NODE_TEST_CONTEXT)
  for (const [name, fd] of Object.entries({ stdout: 1, stderr: 2 })) {
    const stream = new Writable({
      write(chunk, _encoding, callback) {
        writeFileSync(fd, chunk);
        callback();
      },
    });
    Object.defineProperty(process, name, { value: Object.assign(stream, { fd }), configurable: true });
  }

/** The file that defined each test, by `testId`. The reporter reads it under `--test-isolation=none`. */
exports.entryFiles = new Map();

subscribe('tracing:node.test:start', ({ type, file }) => {
  // The resource is Node's Test object. Its `fn` is Function.prototype if the call had no function.
  const test = executionAsyncResource();
  exports.entryFiles.set(test.testId, file);
  if (type === 'test' && test.fn === Function.prototype && !test.skipped && !test.isTodo)
    test.skip('The test has no body.');
});
