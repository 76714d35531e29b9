// Drives `baton mcp` with the official client, which checks every result against its tool's output schema: LAUNCHER
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { setImmediate as yieldTurn } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";

type Result = Record<string, unknown> & { error?: { code: string; message: string } };

const launcher = process.argv[2] as string;
const client = new Client({ name: "test", version: "1" });
const env = { ...process.env, FROM_CLIENT: "größe", LC_ALL: "C" };
await client.connect(new StdioClientTransport({ command: launcher, args: ["mcp"], env }));
const { tools } = await client.listTools();
after(() => client.close());

async function call(name: string, args: Record<string, unknown>, options?: RequestOptions): Promise<Result> {
  const reply = await client.callTool({ name, arguments: args }, undefined, options);
  const result = reply.structuredContent as Result;
  assert.deepEqual(reply.content, [{ type: "text", text: JSON.stringify(result) }]);
  assert.equal(reply.isError, "error" in result);
  return result;
}

const run = (command: string, more = {}) => call("run", { name: "work", open: true, command, ...more });
const baton = (...args: string[]) => execFileSync(launcher, args, { encoding: "utf8" });
const gate = (file: string) => `echo started; touch ${file}.up; until [ -e ${file} ]; do sleep 0.01; done; echo passed`;

async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await yieldTurn();
}

test("lists few tools, none of them a person's, each with its schema and annotations", () => {
  assert.deepEqual(
    tools
      .map((tool) => tool.name)
      .sort()
      .join(" "),
    "cleanup close handoff identify list open read run send snapshot status wait",
  );
  assert.ok(tools.every((tool) => tool.outputSchema && tool.annotations?.readOnlyHint !== undefined));
  // No tokenizer makes a token of fewer than three characters of such text, on average.
  const described = JSON.stringify([
    client.getInstructions(),
    tools.map((tool) => [tool.description, tool.inputSchema]),
  ]);
  assert.ok(described.length / 3 < 2000, `${described.length} characters`);
});

test("offers only options that the commands have", () => {
  for (const tool of tools) {
    const help = baton(tool.name, "--help");
    for (const option of Object.keys(tool.inputSchema.properties ?? {})) {
      const positional = ["name", "command", "program"].includes(option) || `${tool.name} ${option}` === "send text";
      assert.ok(positional || help.includes(`--${option.replace("_", "-")}`), `${tool.name} ${option}`);
    }
  }
});

test("shares a shell with the command line, in the client's environment", async () => {
  const result = await run('X=1; printf "%s\\t%s" "$FROM_CLIENT" "$LC_ALL"; false');
  assert.deepEqual([result.state, result.exit_code, result.output], ["done", 1, "größe\tC"]);
  assert.equal(baton("run", "work", "--", "echo $X"), "1\n");
  assert.equal(String((await run("seq 200000", { max_bytes: 2_000_000 })).output).length, 1_288_895);
});

test("drives a program with every other tool", async () => {
  await call("open", { name: "job", program: ["sh", "-c", 'read -r a; echo "$a $V"; cat'], env: { V: "a=b" } });
  assert.equal((await call("wait", { name: "job", timeout: 10 })).state, "waiting");
  assert.equal((await call("send", { name: "job", text: "--json", keys: ["Enter"] })).output, "--json\n--json a=b\n");
  assert.equal((await call("read", { name: "job", grep: "a=b" })).output, "--json a=b\n");
  assert.match(String((await call("snapshot", { name: "job" })).text), /a=b/);
  assert.equal((await call("identify", { name: "job" })).error?.code, "busy");
  assert.equal((await call("handoff", { name: "job", reason: "look" })).owner, "human");
  assert.equal((await call("close", { name: "job" })).error?.code, "human_owned");
  assert.equal((await call("handoff", { name: "job", cancel: true })).owner, "agent");
  assert.equal((await call("status", { name: "job" })).foreground, "cat");
  assert.deepEqual((await call("cleanup", { dry_run: true, busy: false })).kept, [{ name: "job", reason: "busy" }]);
  assert.equal((await call("close", { name: "job" })).name, "job");
  assert.equal(((await call("list", {})).terminals as unknown[]).length, 1);
});

test("refuses bad arguments with their cause", async () => {
  const mistakes: [object, RegExp][] = [
    [{ file: "-" }, /no argument 'file'/],
    [{ timeout: "soon" }, /not a duration/],
    [{ name: "--help" }, /option/],
    [{ command: "a\0b" }, /NUL/],
    [{ command: ["ls"] }, /type string/],
    [{ command: null }, /no command/],
  ];
  for (const [mistake, cause] of mistakes) assert.match((await run("true", mistake)).error?.message ?? "", cause);
});

test("reports progress, serves other calls meanwhile, and loses nothing when cancelled", async () => {
  const cancel = new AbortController();
  const messages: unknown[] = [];
  const waiting = call(
    "run",
    { name: "work", command: gate("one"), timeout: "5m" },
    { signal: cancel.signal, onprogress: (progress) => messages.push(progress.message) },
  );
  await until(() => messages.includes("started"));
  assert.equal((await run("echo other", { name: "second" })).output, "other\n");

  cancel.abort();
  await assert.rejects(waiting);
  await client.ping();
  writeFileSync("one", "");

  assert.equal((await call("wait", { name: "work" })).output, "started\npassed\n");
});

test("outlives the daemon", async () => {
  const cutOff = run(gate("two"));
  await until(() => existsSync("two.up"));
  process.kill(JSON.parse(baton("daemon", "status", "--json")).pid, "SIGKILL");
  assert.equal((await cutOff).error?.code, "uncertain");
  writeFileSync("two", "");
  assert.equal((await call("wait", { name: "work" })).output, "started\npassed\n");

  baton("daemon", "stop");
  assert.equal((await run("echo $X")).output, "1\n");
});
