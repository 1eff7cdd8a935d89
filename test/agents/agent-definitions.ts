// For each agent: how to start it without telemetry or update checks, and the format of its tool calls. The project is
// mounted at /project.
import { rootCertificates } from 'node:tls';

export const MODEL_PORT = 8099;
const MODEL_URL = `http://127.0.0.1:${MODEL_PORT}`;
export const AGENT_PACKAGES_DIRECTORY = '/agents/node_modules';

const createToolCall = (name, args) => ({ tool: name, args });
const resolveProjectPath = (file) => `/project/${file}`;

export const AGENTS = {
  claude: {
    program: [`${AGENT_PACKAGES_DIRECTORY}/@anthropic-ai/claude-code-linux-x64/claude`],
    options: ['--allowedTools', 'Read Edit Write Bash Agent', '--permission-mode', 'acceptEdits'],
    buildPromptArgs: (command, promptText) => ['-p', `/spec:${command} ${promptText}`],
    variables: {
      ANTHROPIC_BASE_URL: MODEL_URL,
      ANTHROPIC_API_KEY: 'none',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    },
    callWriteTool: (file, content) => [
      createToolCall('Read', { file_path: resolveProjectPath(file) }),
      createToolCall('Write', { file_path: resolveProjectPath(file), content }),
    ],
    callShellTool: (command) => createToolCall('Bash', { command }),
  },
  codex: {
    program: ['node', `${AGENT_PACKAGES_DIRECTORY}/.bin/codex`],
    options: ['exec', '--dangerously-bypass-hook-trust', '--sandbox', 'workspace-write'],
    buildPromptArgs: (command, promptText) => [`$spec-${command} ${promptText}`],
    homeFiles: {
      '.codex/config.toml': [
        'model = "gpt-5.5"',
        'model_provider = "scripted"',
        'check_for_update_on_startup = false',
        '[analytics]\nenabled = false',
        '[features]\nplugins = false\napps = false',
        `[model_providers.scripted]\nname = "scripted"\nbase_url = "${MODEL_URL}/v1"\nwire_api = "responses"`,
        '[projects."/project"]\ntrust_level = "trusted"\n',
      ].join('\n'),
    },
    callWriteTool: (file, text) => [
      createToolCall(
        'apply_patch',
        `*** Begin Patch\n*** Add File: ${file}\n${text.trimEnd().replace(/^/gm, '+')}\n*** End Patch`,
      ),
    ],
    callShellTool: (cmd) => createToolCall('exec_command', { cmd, yield_time_ms: 30_000 }),
  },
  gemini: {
    program: ['node', `${AGENT_PACKAGES_DIRECTORY}/.bin/gemini`],
    options: ['--model', 'gemini-2.5-pro', '--yolo'],
    buildPromptArgs: (command, promptText) => ['-p', `/spec:${command} ${promptText}`],
    variables: { GOOGLE_GEMINI_BASE_URL: MODEL_URL, GEMINI_API_KEY: 'none' },
    homeFiles: {
      '.gemini/settings.json': JSON.stringify({
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        security: { auth: { selectedType: 'gemini-api-key' }, folderTrust: { enabled: false } },
      }),
    },
    callWriteTool: (file, content) => [createToolCall('write_file', { file_path: resolveProjectPath(file), content })],
    callShellTool: (command) => createToolCall('run_shell_command', { command }),
  },
  copilot: {
    program: [`${AGENT_PACKAGES_DIRECTORY}/@github/copilot-linux-x64/copilot`],
    buildPromptArgs: (command, promptText) => ['-p', `/spec-${command} ${promptText}`],
    // Copilot does not expand a skill itself: the model must call the skill tool.
    createInitialTurns: (command) => [createToolCall('skill', { skill: `spec-${command}` })],
    variables: {
      COPILOT_OFFLINE: 'true',
      COPILOT_ALLOW_ALL: 'true',
      COPILOT_MODEL: 'claude-sonnet-4.5',
      COPILOT_PROVIDER_TYPE: 'anthropic',
      COPILOT_PROVIDER_BASE_URL: MODEL_URL,
      SSL_CERT_FILE: '/home/certificate.pem',
    },
    // Copilot does not start without a root certificate.
    homeFiles: { 'certificate.pem': rootCertificates[0] },
    callWriteTool: (file, text, previousText) => [
      previousText
        ? createToolCall('edit', { path: resolveProjectPath(file), old_str: previousText, new_str: text })
        : createToolCall('create', { path: resolveProjectPath(file), file_text: text }),
    ],
    callShellTool: (command) => createToolCall('bash', { command, description: 'Run it' }),
  },
  opencode: {
    program: [`${AGENT_PACKAGES_DIRECTORY}/opencode-linux-x64/bin/opencode`],
    options: ['run', '--model', 'anthropic/scripted'],
    buildPromptArgs: (command, promptText) => ['--command', `spec-${command}`, promptText],
    variables: {
      ANTHROPIC_API_KEY: 'none',
      npm_config_offline: 'true',
      ...Object.fromEntries(
        ['AUTOUPDATE', 'MODELS_FETCH', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map((name) => [
          `OPENCODE_DISABLE_${name}`,
          '1',
        ]),
      ),
    },
    homeFiles: {
      '.config/opencode/opencode.json': JSON.stringify({
        share: 'disabled',
        // OpenCode rejects a model that is neither declared here nor in its built-in catalog, which changes.
        provider: { anthropic: { options: { baseURL: `${MODEL_URL}/v1` }, models: { scripted: {} } } },
      }),
    },
    callWriteTool: (file, content) => [createToolCall('write', { filePath: resolveProjectPath(file), content })],
    callShellTool: (command) => createToolCall('bash', { command, description: 'Run it' }),
  },
};
