export interface OutputStream {
  isTerminal: boolean;
  write(text: string): void;
}

/** Standard input and output as Node streams, for the language server. */
export interface StdioStreams {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
}

export interface Terminal {
  stdout: OutputStream;
  stderr: OutputStream;
  readStdin(): string;
  getStdioStreams(): StdioStreams;
}
