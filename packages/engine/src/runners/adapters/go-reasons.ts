/** The reasons why a Go test is not measured. */
export const GO_REASONS = {
  race: 'Its go runner has -race, and coverage counters would hide data races.',
  overlay: 'Its go runner has -overlay, which recording needs for itself.',
  ownCoverage: 'The tests of its Go package use their own coverage data, which recording would change.',
  childProcess: 'Its Go test may start a child process, which cannot be instrumented.',
  server: 'Its Go test connects to a server in another process, which is not instrumented.',
  build: 'Its Go package does not build with coverage.',
  incomplete: 'Its Go test binary ended before it wrote its coverage.',
};
