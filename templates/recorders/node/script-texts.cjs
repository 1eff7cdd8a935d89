// V8's offsets refer to the text that was executed, so this captures that text wherever a tool transforms a module.
const { existsSync, readFileSync, statSync, writeFileSync } = require('node:fs');
const Module = require('node:module');
const { join } = require('node:path');
const vm = require('node:vm');
const { intercept, observe } = require('./intercept.cjs');

/** The index of the options among the arguments of each function of `vm` that compiles code. */
const OPTIONS_INDEXES = {
  Script: 1,
  SourceTextModule: 1,
  runInThisContext: 1,
  runInContext: 2,
  runInNewContext: 2,
  compileFunction: 2,
};

exports.ScriptTexts = class ScriptTexts {
  /** For each file, the texts that were compiled under its name, by length. */
  #candidates = new Map();

  constructor(recorder, readSource) {
    this.recorder = recorder;
    this.readSource = readSource;
    for (const [name, index] of Object.entries(OPTIONS_INDEXES))
      observe(vm, name, (args) => {
        const options = args[index];
        const location = typeof options === 'string' ? options : (options.filename ?? options.identifier);
        this.#capture(location.replace(/\?.*/, ''), args[0], Math.max(-(options.columnOffset ?? 0), 0));
      });
    observe(Module.prototype, '_compile', ([text, file]) => this.#capture(file, text));
    intercept(Module, 'registerHooks', (invoke, [hooks]) => {
      if (typeof hooks?.load !== 'function') return invoke();
      const observedHooks = { resolve: hooks.resolve, load: hooks.load };
      intercept(observedHooks, 'load', (load, [url]) => {
        const result = load();
        if (result?.source) recorder.guard(() => this.#capture(url, result.source));
        return result;
      });
      return invoke([observedHooks]);
    });
  }

  #capture(location, source, wrapperLength = 0) {
    const file = this.recorder.toProjectPath(location);
    if (!file) return;
    const text = typeof source === 'string' ? source : new TextDecoder().decode(source);
    this.#candidates.set(file, (this.#candidates.get(file) ?? new Map()).set(text.length, { text, wrapperLength }));
  }

  /** Returns the fields of the `ScriptRecord` for the script of `length` characters, or nothing if it has no file. */
  describe(scriptId, file, url, length) {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    // Node's type stripping keeps every offset, and appends this comment.
    const lengths = [length, length - `\n\n//# sourceURL=${url}`.length];
    const candidates = this.#candidates.get(file);
    const fileText = lengths.includes(stats.size) && !candidates ? undefined : readFileSync(file, 'utf8');
    if (fileText === undefined) return {};
    const sourceText = fileText.replace(/^\uFEFF/, '');
    const captured = candidates?.get(lengths[0]) ?? candidates?.get(lengths[1]);
    if (!captured && lengths.includes(sourceText.length)) return {};
    if (!captured && lengths.includes(fileText.length)) return { wrapperLength: 1 };
    const { text, wrapperLength } = captured ?? { text: this.readSource(scriptId) };
    const sourceIndex = text.indexOf(sourceText);
    if (sourceIndex !== -1) return { wrapperLength: sourceIndex };
    const textFile = `${require('node:crypto').createHash('sha1').update(text).digest('hex')}.text`;
    const textPath = join(this.recorder.directory, textFile);
    if (!existsSync(textPath)) writeFileSync(textPath, text);
    return { textFile, wrapperLength };
  }
};
