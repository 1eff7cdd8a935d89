// Usage: node scripted-model.mjs <port> <program> [argument…]
// Serves a model API that replies with the turns in /home/turns.json and logs each request, then starts the agent
// `program`.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';

const [port, program, ...args] = process.argv.slice(2);
const turns = JSON.parse(fs.readFileSync('/home/turns.json', 'utf8'));
const formatEvent = (type, fields) => `event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`;

const STREAM_FORMATTERS = {
  messages({ tool, args: input, text }, id, { model }) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const [contentBlock, delta] = tool
      ? [
          { type: 'tool_use', id, name: tool, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(input) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text },
        ];
    return [
      formatEvent('message_start', {
        message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
      }),
      formatEvent('content_block_start', { index: 0, content_block: contentBlock }),
      formatEvent('content_block_delta', { index: 0, delta }),
      formatEvent('content_block_stop', { index: 0 }),
      formatEvent('message_delta', { delta: { stop_reason: tool ? 'tool_use' : 'end_turn' }, usage }),
      formatEvent('message_stop'),
    ];
  },
  responses({ tool: name, args: input, text }, id) {
    const toolCall =
      typeof input === 'string'
        ? { type: 'custom_tool_call', input }
        : { type: 'function_call', arguments: JSON.stringify(input) };
    const item = name
      ? { ...toolCall, name, call_id: id }
      : { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text }] };
    return [
      formatEvent('response.created', { response: { id } }),
      formatEvent('response.output_item.done', { item }),
      formatEvent('response.completed', {
        response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } },
      }),
    ];
  },
  streamGenerateContent({ tool: name, args: input, text }) {
    const content = { role: 'model', parts: [name ? { functionCall: { name, args: input } } : { text }] };
    return [`data: ${JSON.stringify({ candidates: [{ content, finishReason: 'STOP' }] })}\n\n`];
  },
};

let responseCount = 0;
const server = createServer(async (request, response) => {
  const formatStream = STREAM_FORMATTERS[new URL(request.url, 'http://model').pathname.split(/[/:]/).at(-1)];
  const text = await readText(request);
  if (!formatStream) return response.writeHead(404).end('{}');
  const requestBody = JSON.parse(text);
  // Agents also request titles and summaries. Those requests list no tools.
  const isTurn = requestBody.tools?.length > 0;
  if (isTurn) fs.appendFileSync('/home/requests.jsonl', `${JSON.stringify({ ...requestBody, tools: undefined })}\n`);
  const turn = (isTurn && turns.shift()) || { text: 'Done.' };
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .end(formatStream(turn, `call_${++responseCount}`, requestBody).join(''));
});
server.listen(port, '127.0.0.1', () =>
  spawn(program, args, { stdio: ['ignore', 1, 2] }).on('exit', (code) => process.exit(code ?? 1)),
);
