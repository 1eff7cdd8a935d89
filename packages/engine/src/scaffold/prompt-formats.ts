// The file formats of agents' commands.

export interface Prompt {
  /** The name by which the agent invokes it, such as `spec-apply`. */
  name: string;
  description: string;
  hint: string;
  body: string;
}

const prependFrontMatter = (fields: Record<string, string | boolean>, body: string): string =>
  `---\n${Object.entries(fields)
    .map(([key, value]) => `${key}: ${JSON.stringify(value)}\n`)
    .join('')}---\n\n${body}`;

export const PROMPT_FORMATS = {
  described: ({ description, body }) => prependFrontMatter({ description }, body),
  hinted: ({ description, hint, body }) => prependFrontMatter({ description, 'argument-hint': hint }, body),
  named: ({ name, description, body }) => prependFrontMatter({ name, description }, body),
  invokable: ({ name, description, body }) => prependFrontMatter({ name, description, invokable: true }, body),
  // AtomCode does not remove the quotes around a value.
  unquoted: ({ name, description, body }) =>
    `---\nname: ${name}\ndescription: ${description}\nargs: optional\n---\n\n${body}`,
  titled: ({ description, body }) => `# ${description}\n\n${body}`,
  toml: ({ description, body }) => `description = ${JSON.stringify(description)}\nprompt = '''\n${body}'''\n`,
} satisfies Record<string, (prompt: Prompt) => string>;

export type PromptFormat = keyof typeof PROMPT_FORMATS;
