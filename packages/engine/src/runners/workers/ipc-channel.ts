// The IPC channel from a worker to the spec process.
const send = process.send?.bind(process);
// Hides the channel, because an application under test may mistake its parent for a process manager.
process.send = undefined;

export const sendMessage = <Message extends object>(message: Message): Promise<unknown> =>
  new Promise((resolve) => send?.(message, resolve));

/** Exits explicitly, so that a server that is still listening cannot keep the process alive. */
export const flushAndExit = (): unknown =>
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
