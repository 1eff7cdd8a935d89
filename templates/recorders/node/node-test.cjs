// The host for node:test. It needs no import of that module, which would make every process print a test summary.
const { executionAsyncResource } = require('node:async_hooks');
const { subscribe } = require('node:diagnostics_channel');

const listTitles = (test) => (test.parent ? [...listTitles(test.parent), test.name] : []);

exports.watchNodeTests = (recorder) => {
  const labelsByEvent = new WeakMap();
  subscribe('tracing:node.test:start', (event) => {
    // The resource is Node's Test object.
    const test = executionAsyncResource();
    if (event.type !== 'test' || !test.parent || test.skipped || test.constructor.name === 'FileTest') return;
    labelsByEvent.set(event, [event.file ?? '', ...listTitles(test)]);
    recorder.startTest(labelsByEvent.get(event));
  });
  subscribe('tracing:node.test:end', (event) => {
    if (labelsByEvent.has(event)) recorder.endTest(labelsByEvent.get(event));
  });
};
