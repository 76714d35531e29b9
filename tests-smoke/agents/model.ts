// A scripted model on loopback for Claude Code and Codex: PORT LOG
//
// A user's "RUN <<command>>" makes it call Baton's run tool, and it then repeats the tool's result.
import { appendFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";

type Item = { type?: string; role?: string; content?: unknown; output?: unknown };
type Request = { messages?: Item[]; input?: Item[] };
type Turn = { call: Record<string, unknown> } | { say: string };

const [port, log] = process.argv.slice(2) as [string, string];
let serial = 0;

function nextTurn(conversation: Item[]): Turn {
  for (const item of conversation.toReversed()) {
    const blocks: Item[] = Array.isArray(item.content) ? item.content : [];
    const result = item.output ?? blocks.find((block) => block.type === "tool_result")?.content;
    if (result !== undefined) return { say: `RESULT ${JSON.stringify(result)}` };
    const command = item.role === "user" && /RUN <<(.*?)>>/.exec(JSON.stringify(item.content))?.[1];
    if (command) return { call: { name: "work", open: true, command } };
  }
  return { say: "Nothing to do." };
}

function stream(response: ServerResponse, events: [string, object][]): void {
  response.writeHead(200, { "content-type": "text/event-stream" });
  response.end(events.map(([type, body]) => `event: ${type}\ndata: ${JSON.stringify({ type, ...body })}\n\n`).join(""));
}

function asAnthropic(turn: Turn, id: string): [string, object][] {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta, reason] =
    "call" in turn
      ? [
          { type: "tool_use", id, name: "mcp__baton__run", input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(turn.call) },
          "tool_use",
        ]
      : [{ type: "text", text: "" }, { type: "text_delta", text: turn.say }, "end_turn"];
  return [
    ["message_start", { message: { id, type: "message", role: "assistant", model: "script", content: [], usage } }],
    ["content_block_start", { index: 0, content_block: block }],
    ["content_block_delta", { index: 0, delta }],
    ["content_block_stop", { index: 0 }],
    ["message_delta", { delta: { stop_reason: reason }, usage }],
    ["message_stop", {}],
  ];
}

function asOpenAi(turn: Turn, id: string): [string, object][] {
  const item =
    "call" in turn
      ? {
          type: "function_call",
          call_id: id,
          namespace: "mcp__baton",
          name: "run",
          arguments: JSON.stringify(turn.call),
        }
      : { type: "message", id, role: "assistant", content: [{ type: "output_text", text: turn.say }] };
  return [
    ["response.created", { response: { id } }],
    ["response.output_item.done", { item }],
    ["response.completed", { response: { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } } }],
  ];
}

createServer(async (request, response) => {
  const body = await text(request);
  appendFileSync(log, `${body}\n`);
  const asked: Request = request.method === "POST" ? JSON.parse(body) : {};
  const id = `script_${++serial}`;
  if (asked.messages && !request.url?.includes("count_tokens"))
    stream(response, asAnthropic(nextTurn(asked.messages), id));
  else if (asked.input) stream(response, asOpenAi(nextTurn(asked.input), id));
  else response.writeHead(404).end();
}).listen(Number(port), "127.0.0.1", () => console.log("listening"));
