// The hook settings file and the event names of each agent.

import { stripBom } from '@specsource/core/model/source';
import { isMapping } from '@specsource/core/parser/yaml';
import { DirectoryReader, findAncestorDirectory } from '../platform/directory-reader.ts';
import type { Environment } from '../platform/environment.ts';
import { loadJsoncLibrary } from '../platform/libraries.cjs';
import type { HookEntry } from './install-strategies.ts';

export const HOOK_EVENTS = ['pre-edit', 'post-edit', 'stop'] as const;
export type HookEvent = (typeof HOOK_EVENTS)[number];

export interface AgentHookConfig {
  file: string;
  /** The initial content of a new settings file. */
  initialSettings: object;
  /** The agent's name for each event, and the tools to match. */
  events: Record<HookEvent, [name: string, matcher?: string]>;
  /** The agent's event for a finished subagent, which is handled as `stop`. */
  subagentStop?: string;
  /**
   * Set if the agent runs hooks in its current directory. `projectVariable` is its environment variable for the project
   * root, if any.
   */
  variableCwd?: { projectVariable?: string };
  /** The tool matcher that earlier releases wrote, which `init` replaces. */
  legacyMatcher?: string;
  /** The agent's timeout for an entry that sets none. */
  defaultTimeoutSeconds: number;
  /** Set if an entry's timeout is not in seconds. */
  timeoutUnitsPerSecond?: number;
  createEntry(command: string, matcher: string | undefined, timeout: number): object;
}

const createNestedEntry = (command: string, matcher: string | undefined, timeout: number): object => ({
  matcher,
  hooks: [{ type: 'command', command, timeout }],
});

const createEventMap = (
  preEditEvent: string,
  postEditEvent: string,
  stopEvent: string,
  matcher: string,
): AgentHookConfig['events'] => ({
  'pre-edit': [preEditEvent, matcher],
  'post-edit': [postEditEvent, matcher],
  stop: [stopEvent],
});

export const AGENT_HOOKS: Record<string, AgentHookConfig> = {
  claude: {
    file: '.claude/settings.json',
    initialSettings: {},
    events: createEventMap('PreToolUse', 'PostToolUse', 'Stop', 'Edit|Write|MultiEdit|NotebookEdit|Bash|PowerShell'),
    subagentStop: 'SubagentStop',
    variableCwd: { projectVariable: 'CLAUDE_PROJECT_DIR' },
    defaultTimeoutSeconds: 600,
    createEntry: createNestedEntry,
  },
  codex: {
    file: '.codex/hooks.json',
    initialSettings: {},
    events: createEventMap('PreToolUse', 'PostToolUse', 'Stop', 'apply_patch|Edit|Write|Bash'),
    variableCwd: {},
    defaultTimeoutSeconds: 600,
    createEntry: createNestedEntry,
  },
  cursor: {
    file: '.cursor/hooks.json',
    initialSettings: { version: 1 },
    events: createEventMap('preToolUse', 'postToolUse', 'stop', 'Write|Delete|Shell'),
    // Cursor documents no default, so this is the shortest of the other agents'.
    defaultTimeoutSeconds: 30,
    createEntry: (command, matcher, timeout) => ({ command, matcher, timeout }),
  },
  gemini: {
    file: '.gemini/settings.json',
    initialSettings: {},
    events: createEventMap('BeforeTool', 'AfterTool', 'AfterAgent', 'write_file|replace|run_shell_command'),
    defaultTimeoutSeconds: 60,
    timeoutUnitsPerSecond: 1000,
    createEntry: createNestedEntry,
  },
  copilot: {
    file: '.github/hooks/spec.json',
    initialSettings: { version: 1 },
    events: createEventMap(
      'preToolUse',
      'postToolUse',
      'agentStop',
      'edit|create|str_replace_editor|apply_patch|bash|powershell',
    ),
    legacyMatcher: 'edit|create|apply_patch|bash|powershell',
    defaultTimeoutSeconds: 30,
    createEntry: (command, matcher, timeoutSec) => ({ type: 'command', command, matcher, timeoutSec }),
  },
};

const formatSignature = (agentId: string, event: HookEvent): string => `hook ${agentId} ${event}`;

/** Reads the nearest settings file of the agent `agentId`, at or above `cwd`. Returns '' if there is none. */
function readAgentSettings(cwd: string, agentId: string): string {
  const file = AGENT_HOOKS[agentId]?.file;
  const settingsRoot = file && findAncestorDirectory(cwd, [file]);
  return (file && settingsRoot && new DirectoryReader(settingsRoot).tryReadText(file)) || '';
}

/** Whether the settings of the agent `agentId`, at or above `cwd`, contain the spec hook for `event`. */
export const isHookInstalled = (cwd: string, agentId: string, event: HookEvent): boolean =>
  readAgentSettings(cwd, agentId).includes(formatSignature(agentId, event));

export const OPENCODE_PLUGIN = '.opencode/plugins/spec.js';
const HOOK_TIMEOUT_SECONDS = { 'pre-edit': 15, 'post-edit': 30, stop: 600 };

/** Lists the handlers in the settings of one event. Some agents nest them under `hooks`. */
const listHandlers = (entries: unknown): Record<string, unknown>[] =>
  [entries]
    .flat()
    .filter(isMapping)
    .flatMap((entry) => (entry.hooks ? listHandlers(entry.hooks) : [entry]));

/**
 * Returns the time after which the agent `agentId` kills its stop hook. The user may have edited it in the settings. A
 * plugin has no entry there, and gets the timeout that `init` writes.
 */
export function readStopTimeoutSeconds({ cwd, variables }: Environment, agentId: string, isSubagent: boolean): number {
  const hooks = AGENT_HOOKS[agentId];
  if (!hooks) return HOOK_TIMEOUT_SECONDS.stop;
  const { events, subagentStop, variableCwd, defaultTimeoutSeconds, timeoutUnitsPerSecond = 1 } = hooks;
  const projectDirectory = variableCwd?.projectVariable && variables[variableCwd.projectVariable];
  const settings = loadJsoncLibrary().parse(stripBom(readAgentSettings(projectDirectory || cwd, agentId))) as
    | { hooks?: Record<string, unknown> }
    | undefined;
  const handler = listHandlers(settings?.hooks?.[(isSubagent && subagentStop) || events.stop[0]]).find((candidate) =>
    JSON.stringify(candidate).includes(formatSignature(agentId, 'stop')),
  );
  if (!handler) return HOOK_TIMEOUT_SECONDS.stop;
  const timeout = Number(handler.timeoutSec ?? handler.timeout);
  return timeout > 0 ? timeout / timeoutUnitsPerSecond : defaultTimeoutSeconds;
}

/** Builds the entries for an agent's settings. `launchCommand` is the command that starts spec. */
export function buildHookEntries(agentId: string, hooks: AgentHookConfig, launchCommand: string): HookEntry[] {
  const events = HOOK_EVENTS.map((event) => [event, ...hooks.events[event]] as const);
  return [...events, ...(hooks.subagentStop ? [['stop', hooks.subagentStop] as const] : [])].map(
    ([event, name, matcher]) => {
      const signature = formatSignature(agentId, event);
      // Without `exit 0`, Copilot would deny every tool call on a machine where spec is not installed.
      const command = `${launchCommand} ${signature}${agentId === 'copilot' && launchCommand === 'spec' ? '; exit 0' : ''}`;
      return {
        event: name,
        signature,
        command,
        matcher,
        legacyMatcher: hooks.legacyMatcher,
        entry: hooks.createEntry(command, matcher, HOOK_TIMEOUT_SECONDS[event] * (hooks.timeoutUnitsPerSecond ?? 1)),
      };
    },
  );
}
