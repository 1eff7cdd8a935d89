// Writes the Claude Code plugin, its marketplace file and the skills, from the prompts that init installs.
// Usage: node scripts/agent-packages.mjs
import fs from 'node:fs';
import path from 'node:path';
import { AGENTS } from '../packages/engine/src/scaffold/agent-definitions.ts';
import { AGENT_HOOKS, buildHookEntries } from '../packages/engine/src/scaffold/agent-hooks.ts';
import { listPromptTargets, readPackageTemplate, renderPrompt } from '../packages/engine/src/scaffold/agent-prompts.ts';

const directory = path.dirname(import.meta.dirname);
const formatJson = (value) => `${JSON.stringify(value, undefined, 2)}\n`;

/** Returns the text of each generated file, by path. */
export function buildAgentPackages() {
  const { name, version, description, license } = JSON.parse(fs.readFileSync(`${directory}/package.json`, 'utf8'));
  const commandNames = fs.readdirSync(`${directory}/templates/commands`).map((file) => path.basename(file, '.md'));
  const renderPrompts = (agent) =>
    listPromptTargets(commandNames, agent).map((target) => [
      path.posix.normalize(target.file),
      renderPrompt({ directory }, target, 'npx --no -- spec'),
    ]);
  // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code expands this variable.
  const hooks = buildHookEntries('claude', AGENT_HOOKS.claude, 'node "${CLAUDE_PLUGIN_ROOT}/hooks/plugin-hook.cjs"');
  const author = { name };
  return Object.fromEntries([
    [
      '.claude-plugin/marketplace.json',
      formatJson({ name, owner: author, description, plugins: [{ name: 'spec', source: './plugin', description }] }),
    ],
    ['plugin/.claude-plugin/plugin.json', formatJson({ name: 'spec', version, description, author, license })],
    [
      'plugin/hooks/hooks.json',
      formatJson({ hooks: Object.fromEntries(hooks.map(({ event, entry }) => [event, [entry]])) }),
    ],
    ...['plugin-hook.cjs', 'spec-hook.cjs'].map((file) => [
      `plugin/hooks/${file}`,
      readPackageTemplate({ directory }, file),
    ]),
    ...renderPrompts({ ...AGENTS.claude, commands: ['plugin/commands/*.md', 'hinted'], commandPrefix: '/spec:' }),
    ...renderPrompts({ root: '.' }),
  ]);
}

if (import.meta.main)
  for (const [file, text] of Object.entries(buildAgentPackages())) {
    fs.mkdirSync(path.dirname(`${directory}/${file}`), { recursive: true });
    fs.writeFileSync(`${directory}/${file}`, text);
  }
