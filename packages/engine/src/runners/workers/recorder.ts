/** What templates/recorders/node/recorder.cjs offers to a host. */
interface HostInterface {
  start(): void;
  startTest(label: string[]): void;
  endTest(label: string[]): void;
}

/** Absent if the run records no coverage. */
export const recorder = Reflect.get(process, Symbol.for('specsource.recorder')) as HostInterface | undefined;
