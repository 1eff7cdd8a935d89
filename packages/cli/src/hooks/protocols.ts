import type { JsonFields } from '../output/json.ts';

/** Builds hook responses in one agent's format. None says "allow", which would skip the user's permission prompt. */
export interface HookProtocol {
  denyToolCall(reason: string): JsonFields;
  /**
   * Adds a warning, and lets the tool call proceed. Absent if the model sees text only from a hook that denies the call,
   * so the warning goes to `reportAfterToolCall`.
   */
  warnBeforeToolCall?(text: string): JsonFields;
  /** Reports diagnostics for a completed tool call. */
  reportAfterToolCall(text: string, isError: boolean): JsonFields;
  blockStop(reason: string): JsonFields;
  /** Absent if the protocol cannot show a message to the user. */
  notifyUser?(text: string): JsonFields;
  /** The stdout of a hook that has nothing to report. */
  emptyResponse: string;
}

const createBlockResponse = (reason: string): JsonFields => ({ decision: 'block', reason });

const createSystemMessage = (systemMessage: string): JsonFields => ({ systemMessage });

const CLAUDE_PROTOCOL: HookProtocol = {
  denyToolCall: (reason) => ({
    hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: 'deny', permissionDecisionReason: reason },
  }),
  warnBeforeToolCall: (text) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', additionalContext: text } }),
  reportAfterToolCall: (text, isError) =>
    isError
      ? createBlockResponse(text)
      : { hookSpecificOutput: { hookEventName: 'PostToolUse', additionalContext: text } },
  blockStop: createBlockResponse,
  notifyUser: createSystemMessage,
  emptyResponse: '',
};

export const HOOK_PROTOCOLS: Record<string, HookProtocol> = {
  claude: CLAUDE_PROTOCOL,
  codex: CLAUDE_PROTOCOL,
  // Our OpenCode plugin reads these responses.
  opencode: {
    denyToolCall: createBlockResponse,
    warnBeforeToolCall: (text) => ({ text }),
    reportAfterToolCall: (text) => ({ text }),
    blockStop: createBlockResponse,
    notifyUser: (text) => ({ text }),
    emptyResponse: '{}',
  },
  cursor: {
    denyToolCall: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
    reportAfterToolCall: (text) => ({ additional_context: text }),
    blockStop: (reason) => ({ followup_message: reason }),
    emptyResponse: '{}',
  },
  gemini: {
    denyToolCall: (reason) => ({ decision: 'deny', reason }),
    reportAfterToolCall: (text) => ({ hookSpecificOutput: { hookEventName: 'AfterTool', additionalContext: text } }),
    blockStop: (reason) => ({ decision: 'deny', reason }),
    notifyUser: createSystemMessage,
    emptyResponse: '{}',
  },
  copilot: {
    denyToolCall: (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason }),
    reportAfterToolCall: (text) => ({ additionalContext: text }),
    blockStop: createBlockResponse,
    emptyResponse: '',
  },
};
