// The host for mocha. It needs no reporter or option, so it also works in `acceptance.command`.
const EventEmitter = require('node:events');
const { observe } = require('./intercept.cjs');

const getLabel = (node) => [node.file ?? '', ...node.titlePath()];

function watchRunner(recorder, runner) {
  let runningLabel;
  // "test end" precedes the `afterEach` hooks, so a test ends with whatever starts next.
  const endTest = () => {
    if (runningLabel) recorder.endTest(runningLabel);
    runningLabel = undefined;
  };
  observe(runner, 'emit', ([eventName, runnable]) => {
    if (eventName === 'test') {
      endTest();
      runningLabel = getLabel(runnable);
      recorder.startTest(runningLabel);
    } else if (eventName === 'hook' && /^"\w+ all"/.test(runnable.title)) {
      endTest();
      recorder.startSuiteHook(runnable.parent.root ? [] : getLabel(runnable.parent));
    } else if (eventName === 'end') {
      endTest();
      // A worker of `--parallel` goes on to load another file, whose modules stay cached for the files after it.
      recorder.startGroup();
    }
  });
}

// The runner is an ES module in some versions, so only its base class can be intercepted in all of them.
exports.watchMochaTests = (recorder) =>
  observe(EventEmitter, 'init', (_args, emitter) => {
    if (emitter.constructor.name === 'Runner' && emitter.runSuite && emitter.hookUp) watchRunner(recorder, emitter);
  });
