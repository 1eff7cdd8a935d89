// Large libraries, each loaded at its first use. The build gives each a file of its own (docs/architecture.md).
exports.loadChokidarLibrary = () => require('chokidar');
exports.loadGlobLibrary = () => require('tinyglobby');
exports.loadJsoncLibrary = () => require('jsonc-parser');
exports.loadSemverLibrary = () => require('semver');
exports.loadShellQuoteLibrary = () => require('shell-quote');
exports.loadSimpleGitLibrary = () => require('simple-git');
exports.loadSpawnLibrary = () => require('cross-spawn');
exports.loadTraceMappingLibrary = () => require('@jridgewell/trace-mapping');
exports.loadWhichLibrary = () => require('which');
exports.loadYamlLibrary = () => require('yaml');
