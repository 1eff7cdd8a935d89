// Takes V8's block coverage of the project's modules.
const { mkdirSync, writeFileSync } = require('node:fs');
const { Session } = require('node:inspector');
const { join } = require('node:path');
const { observe } = require('./intercept.cjs');
const { ScriptTexts } = require('./script-texts.cjs');

const { post } = Session.prototype;
const { now } = Date;
const { memoryUsage } = process;

const MAX_HEAP_GROWTH_BYTES = 256 * 1024 * 1024;

/** Converts V8's nested ranges, of which the innermost applies, to the offsets at which execution starts and stops. */
function flattenRanges(functions) {
  const ranges = functions.flatMap((coverage) => coverage.ranges);
  ranges.sort((a, b) => a.startOffset - b.startOffset || b.endOffset - a.endOffset);
  const offsets = [];
  const setState = (offset, isExecuted) => {
    if (isExecuted === (offsets.length % 2 === 1)) return;
    if (offsets.at(-1) === offset) offsets.pop();
    else offsets.push(offset);
  };
  const openRanges = [];
  const closeRanges = (offset) => {
    while (openRanges.at(-1)?.endOffset <= offset)
      setState(Math.max(openRanges.pop().endOffset, offsets.at(-1) ?? 0), openRanges.at(-1)?.count > 0);
  };
  for (const range of ranges) {
    closeRanges(range.startOffset);
    openRanges.push(range);
    setState(range.startOffset, range.count > 0);
  }
  closeRanges(Infinity);
  return offsets;
}

exports.Profiler = class Profiler {
  #session = new Session();
  /** For each script id, whether the script is a module of the project. */
  #isRecorded = new Map();
  #isDisabled = false;
  /** The directory of a coverage tool that reads V8's output, such as c8. */
  #forwardDirectory = process.env.NODE_V8_COVERAGE;
  #forwardCount = 0;
  #minHeapBytes = Infinity;
  #hasRestarted = false;

  constructor(recorder) {
    this.recorder = recorder;
    this.texts = new ScriptTexts(recorder, (scriptId) => this.#readSource(scriptId));
    // Code from the compile cache has no block counters.
    require('node:module').enableCompileCache &&= () => ({ status: 3 });
    this.#session.connect();
    this.#send('Profiler.enable');
    this.#startCounting();
    // Each reader resets V8's counters, so the project's own coverage tool takes precedence.
    observe(Session.prototype, 'post', ([method]) => {
      if (method !== 'Profiler.startPreciseCoverage') return;
      this.#isDisabled = true;
      recorder.unmeasuredReason = 'Another tool collects V8 coverage in the same process.';
    });
    if (this.#forwardDirectory) observe(require('node:v8'), 'takeCoverage', () => recorder.flush());
  }

  #startCounting() {
    this.#send('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
  }

  /** While V8 counts, it retains every function that has run, with its context. A restart frees the discarded ones. */
  releaseDiscardedContexts() {
    const { heapUsed } = memoryUsage();
    this.#minHeapBytes = Math.min(this.#minHeapBytes, heapUsed);
    if (this.#isDisabled || heapUsed < this.#minHeapBytes + MAX_HEAP_GROWTH_BYTES) return;
    this.#send('Profiler.stopPreciseCoverage');
    // This collects all garbage, and empties the compilation cache, whose code has lost its block counters.
    require('node:v8').queryObjects(Profiler);
    this.#startCounting();
    this.#hasRestarted = true;
    this.#minHeapBytes = memoryUsage().heapUsed;
  }

  /** A session in the same thread answers synchronously. */
  #send(method, parameters) {
    let response;
    post.call(this.#session, method, parameters, (error, result) => {
      response = { error, result };
    });
    if (response.error) throw response.error;
    return response.result;
  }

  /** Enabling the debugger takes up to 250 ms, so this is only for text that no hook captured. */
  #readSource(scriptId) {
    this.#send('Debugger.enable');
    this.#send('Debugger.setSkipAllPauses', { skip: true });
    return this.#send('Debugger.getScriptSource', { scriptId }).scriptSource;
  }

  /** Writes `scripts` as `v8.takeCoverage` does. The tool adds up all such files. */
  #forward(scripts) {
    const result = scripts.filter(({ url }) => url.startsWith('file:') && !url.includes('/node_modules/'));
    const { pid } = process;
    const suffix = `${require('node:worker_threads').threadId + 1}${String(this.#forwardCount++).padStart(7, '0')}`;
    mkdirSync(this.#forwardDirectory, { recursive: true });
    writeFileSync(join(this.#forwardDirectory, `coverage-${pid}-${now()}-${suffix}.json`), JSON.stringify({ result }));
  }

  #registerScript({ scriptId, url, functions }) {
    const file = url.startsWith('file:') ? this.recorder.toProjectPath(url.replace(/%3F.*/, '')) : undefined;
    const [{ startOffset, endOffset }] = functions[0].ranges;
    // A script whose top level is not reported was compiled before the start, without block counters.
    const isRecorded = file !== undefined && startOffset === 0 && functions[0].functionName === '';
    const description = isRecorded && this.texts.describe(scriptId, file, url, endOffset);
    if (description) this.recorder.write({ type: 'script', scriptId, file, ...description });
    this.#isRecorded.set(scriptId, Boolean(description));
  }

  /** Returns what has been executed since the last call, by script id. */
  takeExecutedRanges() {
    if (this.#isDisabled) return undefined;
    const { result } = this.#send('Profiler.takePreciseCoverage');
    if (this.#forwardDirectory) this.#forward(result);
    const rangesByScriptId = {};
    for (const script of result) {
      if (!this.#isRecorded.has(script.scriptId)) this.#registerScript(script);
      if (!this.#isRecorded.get(script.scriptId)) continue;
      rangesByScriptId[script.scriptId] = flattenRanges(script.functions).join();
      const [{ isBlockCoverage, ranges }] = script.functions;
      if (this.#hasRestarted && !isBlockCoverage && ranges[0].startOffset === 0 && ranges[0].count > 0)
        this.recorder.unmeasuredReason ??= 'It executed a module that jest retained from an earlier test file.';
    }
    return rangesByScriptId;
  }
};
