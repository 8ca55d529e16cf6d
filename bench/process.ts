import { type ChildProcess, execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

const HERE = import.meta.dirname;

export type ServerKind = 'bare' | 'floor' | 'boardgame' | 'boardgameChecked' | 'lancecall';

/** A server as a process of its own, on loopback. */
export class ServerProcess {
  /** Beside the benchmark and not in the system's temporary folder, which may be memory instead of a disk. */
  readonly dataDir: string = mkdtempSync(join(HERE, 'data-'));
  readonly kind: ServerKind;
  port = 0;
  readonly #rateLimits: boolean;
  #child: ChildProcess | undefined;

  constructor(kind: ServerKind, rateLimits = false) {
    this.#rateLimits = rateLimits;
    this.kind = kind;
  }

  async start(): Promise<this> {
    const args =
      this.kind === 'lancecall'
        ? [
            join(HERE, '../dist/cli/main.js'),
            '--host',
            '127.0.0.1',
            '--port',
            '0',
            '--data',
            this.dataDir,
            ...(this.#rateLimits ? [] : ['--no-rate-limit']),
          ]
        : ['--import', 'tsx', join(HERE, `servers/${this.kind.replace('Checked', '')}.ts`), this.dataDir];
    // Outside production, boardgame.io walks the whole state after every move to check that it can be serialised.
    const env = { ...process.env, NODE_ENV: this.kind === 'boardgame' ? 'production' : undefined };
    const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
    this.#child = child;
    this.port = await new Promise((resolve, reject) => {
      child.once('exit', (code) => reject(new Error(`The ${this.kind} server exited with ${code}.`)));
      child.stdout.on('data', (data: Buffer) => {
        const port = /http:\/\/\S+:(\d+)/.exec(data.toString())?.[1];
        if (port) resolve(Number(port));
      });
    });
    return this;
  }

  /** Resident memory. */
  async megabytes(): Promise<number> {
    const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(this.#child?.pid)]);
    return Number(stdout) / 1024;
  }

  async stop(): Promise<void> {
    const child = this.#child;
    this.#child = undefined;
    if (child?.exitCode === null && child.kill()) await once(child, 'exit');
  }

  async dispose(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}

/** Runs `work` against a fresh server, and leaves nothing behind. */
export async function withServer<T>(
  kind: ServerKind,
  work: (server: ServerProcess) => Promise<T>,
  { rateLimits = false } = {},
): Promise<T> {
  const server = new ServerProcess(kind, rateLimits);
  try {
    return await work(await server.start());
  } finally {
    await server.dispose();
  }
}
