export const formatStackTrace = (error: unknown): string =>
  error instanceof Error
    ? `${error.stack ?? error.message}${error.cause ? `\n${formatStackTrace(error.cause)}` : ''}`
    : String(error);

/** Node prints the location of a module's syntax error only when the error is uncaught. */
export function throwUncaught(error: unknown): Promise<never> {
  process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
  void Promise.reject(error);
  return new Promise(() => {});
}

/** Calls `listener` with the stack trace of an error that is about to terminate the process. */
export function onFatalError(listener: (trace: string) => void): void {
  process.on('uncaughtExceptionMonitor', (error) => {
    if (process.listenerCount('uncaughtException') === 0) listener(formatStackTrace(error));
  });
}
