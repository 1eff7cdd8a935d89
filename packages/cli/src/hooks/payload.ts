import { stripBom } from '@specsource/core/model/source';
import type { FileEdit } from '@specsource/engine/guard/edit-violations';
import type { ToolCall } from '@specsource/engine/hooks/check-tool-call';

/**
 * A normalized hook payload. Some agents run each other's hooks, so one parser accepts every agent's format.
 */
export interface HookPayload extends ToolCall {
  cwd?: string;
  isFromCursor: boolean;
}

type JsonObject = Record<string, unknown>;

const toJsonObject = (value: unknown): JsonObject =>
  typeof value === 'object' && value !== null ? (value as JsonObject) : {};

const findString = (fields: JsonObject, ...keys: string[]): string | undefined =>
  keys.map((key) => fields[key]).find((value) => typeof value === 'string');

function applyToolEdits(input: JsonObject, oldText: string): string | undefined {
  const fullContent = findString(input, 'content', 'contents', 'file_text');
  if (fullContent !== undefined) return fullContent;
  let text = oldText.replaceAll('\r\n', '\n');
  // Copilot's str_replace_editor inserts `new_str` after the line `insert_line`.
  if (input.command === 'insert') {
    const insertedText = findString(input, 'new_str');
    return insertedText === undefined || typeof input.insert_line !== 'number'
      ? undefined
      : text.split('\n').toSpliced(input.insert_line, 0, insertedText).join('\n');
  }
  for (const edit of Array.isArray(input.edits) ? input.edits.map(toJsonObject) : [input]) {
    const [oldString, newString] = [
      findString(edit, 'old_string', 'old_str', 'oldString'),
      // Copilot omits `new_str` to delete `old_str`.
      findString(edit, 'new_string', 'new_str', 'newString') ?? ('old_str' in edit ? '' : undefined),
    ].map((value) => value?.replaceAll('\r\n', '\n'));
    if (!oldString || newString === undefined || !text.includes(oldString)) return undefined;
    const shouldReplaceAll =
      edit.replace_all === true ||
      edit.replaceAll === true ||
      edit.allow_multiple === true ||
      Number(edit.expected_replacements) > 1;
    text = shouldReplaceAll ? text.replaceAll(oldString, () => newString) : text.replace(oldString, () => newString);
  }
  return text;
}

/** Applies one file's `section` of a patch to `oldText`, locating each hunk by its context and removed lines. */
function applyPatchSection(section: string, oldText: string): string | undefined {
  if (!section.startsWith('*** Update File:') || /^\*\*\* Move to:/m.test(section)) return undefined;
  const edits = section.split(/^@@.*\n/m).map((hunk) => {
    const extractHunkText = (sign: string): string =>
      hunk
        .split('\n')
        .flatMap((line) => (line.startsWith(' ') || line.startsWith(sign) ? line.slice(1) : []))
        .join('\n');
    return { old_string: extractHunkText('-'), new_string: extractHunkText('+') };
  });
  const effectiveEdits = edits.filter((edit) => edit.old_string !== edit.new_string);
  return effectiveEdits.every((edit) => oldText.split(edit.old_string).length === 2)
    ? applyToolEdits({ edits: effectiveEdits }, oldText)
    : undefined;
}

function parsePatch(patch: string): FileEdit[] {
  return patch.split(/^(?=\*\*\* (?:Add|Update|Delete) File:)/m).flatMap((section) =>
    Array.from(section.matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to): *(.+?)\s*$/gm), ([, path = '']) => ({
      path,
      computeNewText: (oldText: string) => applyPatchSection(section, oldText),
    })),
  );
}

/** Throws a `SyntaxError` if `text` is not JSON. */
export function parseHookPayload(text: string): HookPayload {
  const payload = toJsonObject(JSON.parse(stripBom(text)));
  const toolInput = payload.tool_input ?? payload.toolArgs;
  const input =
    typeof toolInput !== 'string'
      ? toJsonObject(toolInput)
      : toolInput.trimStart().startsWith('{')
        ? toJsonObject(JSON.parse(toolInput))
        : { command: toolInput };
  const toolName = findString(payload, 'tool_name', 'toolName') ?? '';
  const cwd = findString(payload, 'cwd') || findString(toJsonObject(payload.workspace_roots), '0');
  const commonFields = {
    cwd,
    conversationId: findString(payload, 'session_id', 'conversation_id', 'sessionId') ?? '',
    subagentId: findString(payload, 'agent_id'),
    isFromCursor: 'cursor_version' in payload,
  };
  const command = Array.isArray(input.command)
    ? input.command.map((argument) => `'${argument}'`).join(' ')
    : findString(input, 'command', 'patch', 'patchText', 'input');
  const path = findString(input, 'file_path', 'notebook_path', 'filePath', 'path');
  if (/^(read|view|glob|grep|ls|list|search)/i.test(toolName) || (path !== undefined && command === 'view'))
    return { ...commonFields, edits: [] };
  if (path !== undefined)
    return { ...commonFields, edits: [{ path, computeNewText: (oldText) => applyToolEdits(input, oldText) }] };
  const edits = command?.includes('*** Begin Patch') || /patch/i.test(toolName) ? parsePatch(command ?? '') : [];
  return { ...commonFields, edits, shellCommand: /patch/i.test(toolName) ? undefined : command };
}
