/** Lancecall in a process of its own, for tests that kill it. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { setupOf } from '../../game/testing/battle.ts';
import { TestGame } from '../../server/testing/server.ts';

function launch(entry: string, args: string[], nodeArgs: string[] = [], inside: string[] = []) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(LANCECALL_|PG)/.test(name)),
  );
  const [program, ...words] = [...inside, process.execPath, ...nodeArgs, '--import', 'tsx', entry, ...args];
  const child = spawn(program, words, { env });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = once(child, 'close').then(([status, signal]) => ({ status, signal, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, output, ended };
}

/** Runs the command to its end. */
export function lancecall(...args: string[]) {
  return launch('src/cli/main.ts', args).ended;
}

/** It stands in for a `TestServer` in a `TestGame`. Each start takes a new port. */
export class ServerProcess {
  origin = '';
  args: string[];
  nodeArgs: string[];
  /** A command that runs the server in its own place, such as `nsenter`. */
  inside: string[] = [];
  running;

  constructor(args: string[], nodeArgs: string[] = []) {
    this.args = ['--host', '127.0.0.1', '--port', '0', '--no-rate-limit', ...args];
    this.nodeArgs = nodeArgs;
  }

  async start() {
    this.running = launch('src/cli/testing/apiOnly.ts', this.args, this.nodeArgs, this.inside);
    const { child, output, ended } = this.running;
    const port = await new Promise((resolve, reject) => {
      child.stdout.on(
        'data',
        () => output.stdout.includes('Ctrl+C') && resolve(output.stdout.match(/localhost:(\d+)/)[1]),
      );
      ended.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
    });
    this.origin = `http://127.0.0.1:${port}`;
    return this;
  }

  kill(signal: string) {
    // Another test may be given the port next.
    this.origin = '';
    this.running.child.kill(signal);
    return this.running.ended;
  }

  async request(method: string, path: string, { token, body } = {}) {
    const response = await fetch(this.origin + path, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  async createGame(counts = { red: [3, 2], blue: [4, 3, 1] }, options = {}) {
    return new TestGame(
      this,
      (await this.request('POST', '/api/games', { body: setupOf(counts, options) })).body,
    );
  }
}
