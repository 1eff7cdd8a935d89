// Tells the coverage recorder where the tests of jest-circus start and end.
const { isPromise } = require('node:util/types');

const recorder = process[Symbol.for('specsource.recorder')];

const listTitles = ({ name, parent }) => (parent ? [...listTitles(parent), name] : []);

/** Jest 29 calls the function of a concurrent test long before the event "test_start". */
function recordConcurrentTests(block, getLabel) {
  for (const child of block.children) {
    if (child.children) recordConcurrentTests(child, getLabel);
    if (!child.concurrent) continue;
    child.fn = new Proxy(child.fn, {
      apply(testFunction, receiver, args) {
        recorder.startTest(getLabel(child));
        const endTest = () => recorder.endTest(getLabel(child));
        let result;
        try {
          result = Reflect.apply(testFunction, receiver, args);
          return result;
        } finally {
          // Calling `then` on another thenable, such as a query builder, would repeat its work.
          if (isPromise(result)) result.then(endTest, endTest);
          else endTest();
        }
      },
    });
  }
}

function recordTestEvent(testFile, { name, test, hook }, state) {
  const getLabel = (node) => [testFile, ...listTitles(node)];
  if (name === 'run_start') recordConcurrentTests(state.rootDescribeBlock, getLabel);
  if (name === 'hook_start' && hook.type.endsWith('All')) recorder.startSuiteHook(getLabel(hook.parent));
  if (name === 'test_start' && test.mode !== 'skip' && test.mode !== 'todo') recorder.startTest(getLabel(test));
  if (name === 'test_done' || name === 'test_skip') recorder.endTest(getLabel(test));
}

module.exports = { listTitles, recorder, recordTestEvent };
