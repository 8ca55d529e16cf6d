import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** `E2E_BIN` runs the tests on an installed copy instead of this checkout's build. */
export const BIN = process.env.E2E_BIN ?? join(import.meta.dirname, '../../dist/cli/main.js');

/** The built `lancecall` command, as a process of its own on loopback. */
export class Server {
  dataDir = mkdtempSync(join(tmpdir(), 'lancecall-'));
  port = 0;
  output = '';
  /** It has been stopped at some time, so its data may have been tampered with. */
  wasStopped = false;
  #process: ChildProcess;

  constructor(
    readonly flags: string[] = [],
    readonly bin = BIN,
  ) {}

  /** Starts on any free port, and on the same one after that. */
  async start() {
    const args = ['--host', '127.0.0.1', '--port', String(this.port), '--data', this.dataDir, ...this.flags];
    this.#process = spawn(process.execPath, [this.bin, ...args], { stdio: ['ignore', 'pipe', 'inherit'] });
    this.output = '';
    await new Promise<void>((resolve, reject) => {
      this.#process.once('exit', (code) => reject(new Error(`The server exited with ${code}.`)));
      this.#process.stdout.on('data', (data) => {
        this.output += data;
        if (this.output.includes('Ctrl+C')) resolve();
      });
    });
    this.port = Number(this.output.match(/On this computer:\s+http:\S+:(\d+)/)[1]);
  }

  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    this.wasStopped = true;
    if (this.#process.exitCode !== null || this.#process.signalCode !== null) return;
    this.#process.kill(signal);
    await once(this.#process, 'exit');
  }

  async dispose() {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }

  async api(method: string, path: string, { token = undefined, body = undefined } = {}) {
    const response = await fetch(`http://127.0.0.1:${this.port}/api${path}`, {
      method,
      headers: { connection: 'close', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify(body),
    });
    const json = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${json.error.message}`);
    return json;
  }
}
