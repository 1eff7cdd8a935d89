import path from 'node:path';
import { hasErrors } from '@specsource/core/model/diagnostic';
import { checkAgentStop } from '@specsource/engine/hooks/check-agent-stop';
import {
  checkAfterToolCall,
  checkBeforeToolCall,
  NOTHING_TO_CHECK_CODE,
} from '@specsource/engine/hooks/check-tool-call';
import { readDeferredWarning, writeDeferredWarning } from '@specsource/engine/hooks/deferred-warning';
import type { Environment } from '@specsource/engine/platform/environment';
import { createOperationError, OperationError } from '@specsource/engine/platform/operation-error';
import {
  HOOK_EVENTS,
  type HookEvent,
  isHookInstalled,
  readStopTimeoutSeconds,
} from '@specsource/engine/scaffold/agent-hooks';
import { NO_COLORS, sanitizeText } from '../output/colors.ts';
import type { CommandOutput } from '../output/command-output.ts';
import { formatDiagnostics } from '../output/diagnostics.ts';
import type { JsonFields } from '../output/json.ts';
import type { Terminal } from '../output/terminal.ts';
import { joinLines } from '../output/text.ts';
import { escapeWorkflowCommandsInJson } from '../output/workflow-commands.ts';
import { type HookPayload, parseHookPayload } from './payload.ts';
import { HOOK_PROTOCOLS, type HookProtocol } from './protocols.ts';
import { formatStopViolation } from './stop-violation.ts';

/** In characters. Agents write a longer response to a file, and show only its start. */
const MAX_RESPONSE_LENGTH = 9000;

const toResponseText = (text: string): string => sanitizeText(text).slice(0, MAX_RESPONSE_LENGTH);

async function computeResponse(
  agent: string,
  protocol: HookProtocol,
  event: HookEvent,
  payload: HookPayload,
  baseEnvironment: Environment,
): Promise<JsonFields | undefined> {
  const environment = { ...baseEnvironment, cwd: path.resolve(baseEnvironment.cwd, payload.cwd ?? '.') };
  if (event === 'pre-edit') {
    const violation = await checkBeforeToolCall(environment, payload);
    if (!protocol.warnBeforeToolCall)
      writeDeferredWarning(environment, payload, violation?.isWarning ? violation.reason : '');
    return (
      violation &&
      (violation.isWarning ? protocol.warnBeforeToolCall : protocol.denyToolCall)?.(toResponseText(violation.reason))
    );
  }
  if (event === 'post-edit') {
    const diagnostics = await checkAfterToolCall(environment, payload);
    const report = joinLines([
      protocol.warnBeforeToolCall ? undefined : readDeferredWarning(environment, payload),
      formatDiagnostics(diagnostics, NO_COLORS),
    ]);
    return report ? protocol.reportAfterToolCall(toResponseText(report), hasErrors(diagnostics)) : undefined;
  }
  const timeoutSeconds = readStopTimeoutSeconds(baseEnvironment, agent, payload.subagentId !== undefined);
  const violation = await checkAgentStop(environment, payload, timeoutSeconds);
  if (!violation) return undefined;
  const text = toResponseText(formatStopViolation(violation));
  return violation.wasRejected ? protocol.notifyUser?.(text) : protocol.blockStop(text);
}

/** Cursor and Copilot also run Claude Code's hooks. If their own hook for `event` is installed, only that responds. */
function isHandledByNativeHook(
  environment: Environment,
  agent: string,
  event: HookEvent,
  { isFromCursor, cwd = '.' }: HookPayload,
): boolean {
  const callingAgent = isFromCursor ? 'cursor' : environment.variables.COPILOT_CLI ? 'copilot' : undefined;
  return (
    agent === 'claude' &&
    callingAgent !== undefined &&
    isHookInstalled(path.resolve(environment.cwd, cwd), callingAgent, event)
  );
}

/** Responds in the hook protocol of `agent`. Any error is written to stderr, and does not block the agent. */
export async function handleHook(
  environment: Environment,
  terminal: Terminal,
  agent = '',
  eventName = '',
): Promise<CommandOutput> {
  const protocol = Object.hasOwn(HOOK_PROTOCOLS, agent) ? HOOK_PROTOCOLS[agent] : undefined;
  const event = HOOK_EVENTS.find((candidate) => candidate === eventName);
  let response: JsonFields | undefined;
  try {
    if (!protocol || !event)
      throw createOperationError(
        NOTHING_TO_CHECK_CODE,
        `expected "spec hook <${Object.keys(HOOK_PROTOCOLS).join('|')}> <${HOOK_EVENTS.join('|')}>"`,
      );
    const payload = parseHookPayload(terminal.readStdin());
    if (!isHandledByNativeHook(environment, agent, event, payload))
      response = await computeResponse(agent, protocol, event, payload, environment);
  } catch (error) {
    const isExpectedError =
      error instanceof SyntaxError ||
      (error instanceof OperationError && error.diagnostics[0]?.code === NOTHING_TO_CHECK_CODE);
    const reason =
      error instanceof SyntaxError ? 'the payload is not JSON' : (error as Error).message.replace(/\.$/, '');
    const text = sanitizeText(`spec hook: nothing was checked, and the action proceeds: ${reason}.`);
    terminal.stderr.write(`${text}\n`);
    // Agents do not show the stderr of a hook that exits with 0.
    if (!isExpectedError) response = protocol?.notifyUser?.(text);
  }
  return {
    ok: true,
    document: response ?? {},
    formatText: () => [response ? escapeWorkflowCommandsInJson(JSON.stringify(response)) : protocol?.emptyResponse],
  };
}
