// Loaded through NODE_OPTIONS into every process and thread of a test run. The protocol is in the engine's
// runners/recording/records.ts. A test may start any version of Node, so this file uses old syntax and never throws.
try {
  require('./install.cjs');
} catch (_error) {
  // The process writes no record, so its tests are reported as not measured.
}
