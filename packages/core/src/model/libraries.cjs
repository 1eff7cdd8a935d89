// Large libraries, each loaded at its first use. The build gives each a file of its own (docs/architecture.md).
exports.loadBabelLibrary = () => require('@babel/parser');
exports.loadEncodingLibrary = () => require('encoding-sniffer');
exports.loadGherkinLibrary = () => require('@cucumber/gherkin');
exports.loadGoLibrary = () => require('@lezer/go');
exports.loadMarkdownLibrary = () => require('markdown-it');
exports.loadPicomatchLibrary = () => require('picomatch/posix.js');
exports.loadPythonLibrary = () => require('@lezer/python');
exports.loadTomlLibrary = () => require('smol-toml');
exports.loadXmlLibrary = () => require('@rgrove/parse-xml');
exports.loadYamlLibrary = () => require('yaml');
/** @type {() => typeof import('minisearch').default} */
// @ts-expect-error Its types give a default export, but its CommonJS build exports the class itself.
exports.loadSearchLibrary = () => require('minisearch');
