// Large libraries, each loaded at its first use. The build gives each a file of its own (docs/architecture.md).
exports.loadJsoncLibrary = () => require('jsonc-parser');
exports.loadGherkinLintLibrary = () => require('./rule-modules.cjs');
