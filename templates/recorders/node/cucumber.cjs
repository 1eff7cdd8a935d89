// The host for a cucumber-js that `acceptance.command` starts. The built-in runner has hooks of its own instead.
const { subscribe } = require('node:diagnostics_channel');
const { intercept } = require('./intercept.cjs');

exports.watchCucumberScenarios = (recorder) => {
  let isWatching = false;
  subscribe('tracing:module.require:end', ({ id, parentFilename, result }) => {
    if (isWatching || !/\/test_case_runner$/.test(id) || !/@cucumber/.test(parentFilename)) return;
    isWatching = true;
    intercept(result?.default?.prototype ?? {}, 'run', async (invoke, _args, { pickle }) => {
      const label = [pickle?.name ?? ''];
      recorder.startTest(label);
      try {
        return await invoke();
      } finally {
        recorder.endTest(label);
      }
    });
  });
};
