import { formatSuggestion } from '@specsource/core/model/names';
import type { DirectoryReader } from '../platform/directory-reader.ts';
import { createUsageError } from '../platform/operation-error.ts';
import type { PromptFormat } from './prompt-formats.ts';

/** A coding agent. If only `root` is set, its skills are installed there and its rules in AGENTS.md. */
export interface Agent {
  /** The directory that contains the agent's `skills` directory. */
  root: string;
  /** The path pattern of its command files, in which * is the command name. */
  commands?: [pattern: string, format: PromptFormat];
  /** Whether skills are installed in addition to `commands`. */
  hasSkillsAndCommands?: boolean;
  /** The placeholder for the arguments that the user passes to a command. */
  argumentsPlaceholder?: string;
  /** The prefix for invoking a command, if it cannot be derived from the `commands` pattern. */
  commandPrefix?: string;
  /**
   * Paths whose existence shows that a project uses the agent. Defaults to `root`. Empty if `root` is shared with another
   * agent or is an ordinary directory such as `data`, so that only `--tools` selects the agent.
   */
  markerPaths?: string[];
  rulesFile?: string;
  /** A manual step that is required before the agent loads the installed files. */
  setupNote?: string;
}

/** For an agent that has no commands, and is detected by its `skills` directory. */
const createSkillAgent = (root: string): Agent => ({ root, markerPaths: [`${root}/skills`] });

export const AGENTS: Record<string, Agent> = {
  claude: {
    root: '.claude',
    commands: ['.claude/commands/spec/*.md', 'hinted'],
    argumentsPlaceholder: '$ARGUMENTS',
    markerPaths: ['.claude', 'CLAUDE.md'],
    rulesFile: 'CLAUDE.md',
  },
  codex: {
    root: '.agents',
    commandPrefix: '$spec-',
    markerPaths: ['.codex'],
    setupNote: 'Codex runs new hooks only after you trust them in /hooks.',
  },
  cursor: {
    root: '.cursor',
    commands: ['.cursor/commands/spec-*.md', 'titled'],
    markerPaths: ['.cursor', '.cursorrules'],
  },
  gemini: {
    root: '.gemini',
    commands: ['.gemini/commands/spec/*.toml', 'toml'],
    argumentsPlaceholder: '{{args}}',
    markerPaths: ['.gemini', 'GEMINI.md'],
    rulesFile: 'GEMINI.md',
  },
  // The editors read the prompts, and Copilot CLI the skills.
  copilot: {
    root: '.github',
    commands: ['.github/prompts/spec-*.prompt.md', 'described'],
    hasSkillsAndCommands: true,
    markerPaths: ['copilot-instructions.md', 'prompts', 'hooks', 'instructions', 'agents', 'skills'].map(
      (name) => `.github/${name}`,
    ),
  },
  opencode: {
    root: '.opencode',
    commands: ['.opencode/commands/spec-*.md', 'described'],
    argumentsPlaceholder: '$ARGUMENTS',
    markerPaths: ['.opencode', 'opencode.json'],
  },
  adal: createSkillAgent('.adal'),
  'aider-desk': createSkillAgent('.aider-desk'),
  'amazon-q': { root: '.amazonq', commands: ['.amazonq/prompts/spec-*.md', 'described'], commandPrefix: '@spec-' },
  amp: { root: '.agents', markerPaths: ['.amp'] },
  antigravity: {
    root: '.agents',
    commands: ['.agents/workflows/spec-*.md', 'described'],
    markerPaths: ['.agent', '.agents/workflows'],
  },
  'antigravity-cli': { root: '.agents', markerPaths: [] },
  astrbot: { root: 'data', markerPaths: [] },
  atomcode: {
    root: '.atomcode',
    commands: ['.atomcode/commands/spec-*.md', 'unquoted'],
    argumentsPlaceholder: '$ARGUMENTS',
  },
  auggie: { root: '.augment', commands: ['.augment/commands/spec-*.md', 'hinted'] },
  'autohand-code': createSkillAgent('.autohand'),
  bob: { root: '.bob', commands: ['.bob/commands/spec-*.md', 'hinted'] },
  cline: {
    root: '.cline',
    commands: ['.clinerules/workflows/spec-*.md', 'titled'],
    markerPaths: ['.cline', '.clinerules'],
  },
  codeartsagent: { root: '.codeartsdoer' },
  codeassistant: { root: '.codeassistant', commands: ['.codeassistant/commands/spec-*.md', 'described'] },
  codebuddy: { root: '.codebuddy', commands: ['.codebuddy/commands/spec/*.md', 'hinted'] },
  codemaker: createSkillAgent('.codemaker'),
  codestudio: { root: '.codestudio', commands: ['.codestudio/prompts/spec-*.prompt.md', 'described'] },
  'command-code': {
    root: '.commandcode',
    commands: ['.commandcode/commands/spec-*.md', 'titled'],
    argumentsPlaceholder: '$ARGUMENTS',
  },
  continue: { root: '.continue', commands: ['.continue/prompts/spec-*.prompt', 'invokable'] },
  cortex: createSkillAgent('.cortex'),
  costrict: { root: '.cospec', commands: ['.cospec/openspec/commands/spec-*.md', 'hinted'] },
  crush: { root: '.crush', commands: ['.crush/commands/spec/*.md', 'named'] },
  deepagents: { root: '.agents', markerPaths: [] },
  devin: { root: '.devin', commands: ['.devin/workflows/spec-*.md', 'named'], markerPaths: ['.devin', '.windsurf'] },
  dexto: { root: '.agents', markerPaths: [] },
  dsh: { root: '.dsh' },
  easycode: { root: '.easycode', commands: ['.easycode/commands/spec/*.toml', 'toml'] },
  eve: { root: 'agent', markerPaths: [] },
  factory: { root: '.factory', commands: ['.factory/commands/spec-*.md', 'hinted'] },
  firebender: { root: '.agents', markerPaths: [] },
  forgecode: { root: '.forge' },
  fx: { root: '.agents', markerPaths: [] },
  gigacode: { root: '.gigacode', commands: ['.gigacode/commands/spec-*.md', 'described'] },
  goose: createSkillAgent('.goose'),
  grok: { root: '.grok' },
  gsd: { root: '.agents', markerPaths: ['.gsd'] },
  hermes: {
    root: '.hermes',
    markerPaths: ['.hermes', 'HERMES.md', '.hermes.md'],
    setupNote: "Hermes reads a project's skills once .hermes/skills is among skills.external_dirs in its own config.",
  },
  iflow: { root: '.iflow', commands: ['.iflow/commands/spec-*.md', 'named'] },
  'inference-sh': createSkillAgent('.inferencesh'),
  jazz: createSkillAgent('.jazz'),
  junie: { root: '.junie', commands: ['.junie/commands/spec-*.md', 'described'] },
  kilocode: { root: '.kilocode', commands: ['.kilo/command/spec-*.md', 'titled'], markerPaths: ['.kilocode', '.kilo'] },
  kimchi: createSkillAgent('.kimchi'),
  kimi: { root: '.kimi-code', markerPaths: ['.kimi-code', '.kimi'] },
  kiro: { root: '.kiro', commands: ['.kiro/prompts/spec-*.prompt.md', 'described'] },
  kode: createSkillAgent('.kode'),
  lingma: { root: '.lingma', commands: ['.lingma/commands/spec/*.md', 'named'] },
  loaf: { root: '.agents', markerPaths: [] },
  mcpjam: createSkillAgent('.mcpjam'),
  'minimax-code': {
    root: '.minimax',
    setupNote: 'MiniMax Code reads skills only from your home directory. Copy .minimax/skills into ~/.minimax.',
  },
  moxby: createSkillAgent('.moxby'),
  mux: createSkillAgent('.mux'),
  neovate: createSkillAgent('.neovate'),
  'oh-my-pi': { root: '.omp', commands: ['.omp/commands/spec-*.md', 'described'], argumentsPlaceholder: '$@' },
  ona: createSkillAgent('.ona'),
  openclaw: { root: '.', markerPaths: [] },
  openhands: createSkillAgent('.openhands'),
  pi: { root: '.pi', commands: ['.pi/prompts/spec-*.md', 'described'], argumentsPlaceholder: '$@' },
  pochi: createSkillAgent('.pochi'),
  'posit-assistant': createSkillAgent('.posit/assistant'),
  promptscript: { root: '.agents', markerPaths: [] },
  qoder: { root: '.qoder', commands: ['.qoder/commands/spec/*.md', 'named'] },
  'qoder-cn': { root: '.qoder', markerPaths: [] },
  qwen: { root: '.qwen', commands: ['.qwen/commands/spec-*.md', 'described'], rulesFile: 'QWEN.md' },
  reasonix: createSkillAgent('.reasonix'),
  replit: { root: '.agents', markerPaths: [] },
  roocode: { root: '.roo', commands: ['.roo/commands/spec-*.md', 'titled'] },
  rovodev: { root: '.rovodev' },
  'sarvam-code': { root: '.agents', markerPaths: [] },
  'tabnine-cli': createSkillAgent('.tabnine/agent'),
  terramind: createSkillAgent('.terramind'),
  tinycloud: createSkillAgent('.tinycloud'),
  trae: { root: '.trae', commands: ['.trae/commands/spec-*.md', 'named'] },
  'trae-cn': { root: '.trae', markerPaths: [] },
  veai: { root: '.veai' },
  vibe: { root: '.vibe' },
  warp: { root: '.warp', markerPaths: ['.warp', 'WARP.md'] },
  zcode: { root: '.zcode', commands: ['.zcode/commands/spec/*.md', 'named'] },
  zed: { root: '.agents', markerPaths: ['.zed'] },
  zencoder: createSkillAgent('.zencoder'),
  zenflow: { root: '.zencoder', markerPaths: [] },
  agents: { root: '.agents', commandPrefix: '$spec-', markerPaths: ['.agents', 'AGENTS.md'] },
};

/** Maps OpenSpec's agent IDs to the keys of `AGENTS`. */
const AGENT_ALIASES: Record<string, string> = { 'github-copilot': 'copilot', windsurf: 'devin' };

export const getRulesFile = (agent: Agent): string => agent.rulesFile ?? 'AGENTS.md';

export const getCommandPrefix = ({ commandPrefix, commands }: Agent): string =>
  commandPrefix ?? (commands?.[0].includes('spec/*') ? '/spec:' : '/spec-');

/** Returns the agents in the comma-separated list `tools` or, if it is undefined, those detected in the project. */
export function selectAgents(files: DirectoryReader, tools: string | undefined): [string, Agent][] {
  const allAgents = Object.entries(AGENTS);
  if (tools === undefined) {
    const detectedAgents = allAgents.filter(([, { root, markerPaths = [root] }]) =>
      markerPaths.some((markerPath) => files.exists(markerPath)),
    );
    // Most agents read AGENTS.md, so the file implies the generic "agents" entry only if none of them is detected.
    const hasAgentsMdReader = detectedAgents.some(
      ([id, agent]) => id !== 'agents' && getRulesFile(agent) === 'AGENTS.md',
    );
    return detectedAgents.length > 0
      ? detectedAgents.filter(([id]) => id !== 'agents' || !hasAgentsMdReader)
      : allAgents.slice(0, 1);
  }
  const ids = tools
    .toLowerCase()
    .split(',')
    .map((id) => AGENT_ALIASES[id.trim()] ?? id.trim());
  const validIds = [...Object.keys(AGENTS), 'all', 'none'];
  const unknownId = ids.find((id) => !validIds.includes(id));
  if (unknownId !== undefined)
    throw createUsageError(
      `Unknown tool "${unknownId}".`,
      `${formatSuggestion(unknownId, validIds)}\nValid tools: ${validIds.join(', ')}.`,
    );
  return allAgents.filter(([id]) => ids.includes(id) || ids.includes('all'));
}
