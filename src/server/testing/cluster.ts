/** A PostgreSQL cluster of the tests' own, in a temporary folder and on a free loopback port. */
import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import pg from 'pg';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

const DEBIAN = '/usr/lib/postgresql';

function program(name: string) {
  const { POSTGRES_BIN, PATH = '' } = process.env;
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const dirs = POSTGRES_BIN
    ? [POSTGRES_BIN]
    : [...versions.map((version) => join(DEBIAN, version, 'bin')), ...PATH.split(delimiter)];
  const dir = dirs.find((candidate) => existsSync(join(candidate, 'initdb')));
  if (!dir)
    throw new Error(
      'These tests need PostgreSQL. Install it, or set POSTGRES_BIN to the folder that has initdb.',
    );
  return join(dir, name);
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {};
}

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

async function freePort() {
  const probe = createServer();
  const port = await listen(probe);
  await once(probe.close(), 'close');
  return port;
}

/** Starts a server, and waits until it logs the words that say that it is ready. */
async function started(command: string, args: string[], options, ready: string) {
  const server = spawn(command, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  let log = '';
  await new Promise((resolve, reject) => {
    server.stderr.on('data', (text) => {
      log += text;
      if (log.includes(ready)) resolve();
    });
    server.on('error', (cause) => reject(new Error(`These tests need ${command}.`, { cause })));
    server.on('close', () => reject(new Error(`${command} did not start: ${log}`)));
  });
  return server;
}

class Cluster {
  password = `pw${randomBytes(6).toString('hex')}`;
  port = 0;
  #dir = '';
  #spawning;
  #server;
  #databases = 0;

  async create() {
    this.#dir = mkdtempSync(join(tmpdir(), 'lancecall-postgres-'));
    // No PGDATA or PGHOST gets through, so nothing here can lead to another cluster.
    this.#spawning = { ...owner(), cwd: this.#dir, env: { PATH: process.env.PATH, LC_ALL: 'C' } };
    const { uid, gid } = this.#spawning;
    if (uid) chownSync(this.#dir, uid, gid);
    writeFileSync(join(this.#dir, 'password'), this.password, { mode: 0o644 });
    const flags = '-D data -U lancecall --pwfile=password --auth=scram-sha-256 --encoding=UTF8 --no-sync';
    execFileSync(program('initdb'), flags.split(' '), this.#spawning);
    this.port = await freePort();
    await this.start();
  }

  async start() {
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(this.port), '-k', ''];
    this.#server = await started(program('postgres'), args, this.#spawning, 'ready to accept connections');
  }

  /** Stops it without a checkpoint, so that the next start is a recovery from a crash. */
  async crash() {
    if (this.#server?.kill('SIGQUIT')) await once(this.#server, 'close');
  }

  async remove() {
    await this.crash();
    if (this.#dir) rmSync(this.#dir, { recursive: true, force: true });
  }

  url(database: string) {
    return `postgres://lancecall:${this.password}@127.0.0.1:${this.port}/${database}`;
  }

  async sql(url: string, text: string) {
    const client = new pg.Client(url);
    await client.connect();
    return client.query(text).finally(() => client.end());
  }

  /** The URL of a new, empty database. */
  async newDatabase(traits = '') {
    const name = `games${++this.#databases}`;
    await this.sql(this.url('postgres'), `CREATE DATABASE ${name} ${traits}`);
    return this.url(name);
  }

  /** Restarts it with TLS on offer, and gives the file of its self-signed certificate, which names another host. */
  async offerTls() {
    const request =
      'req -x509 -nodes -newkey rsa:2048 -subj /CN=db.test -keyout data/server.key -out data/server.crt';
    execFileSync('openssl', request.split(' '), { ...this.#spawning, stdio: 'ignore' });
    await this.sql(this.url('postgres'), 'ALTER SYSTEM SET ssl = on');
    await this.crash();
    await this.start();
    return join(this.#dir, 'data/server.crt');
  }

  /** The URL of one of its databases by way of PgBouncer in transaction mode. */
  async pooler(url: string) {
    const port = await freePort();
    const settings = [
      '[databases]',
      `* = host=127.0.0.1 port=${this.port} user=lancecall password=${this.password}`,
      '[pgbouncer]',
      'listen_addr = 127.0.0.1',
      `listen_port = ${port}`,
      'unix_socket_dir =',
      'auth_type = any',
      'pool_mode = transaction',
    ];
    writeFileSync(join(this.#dir, 'pooler.ini'), settings.join('\n'), { mode: 0o644 });
    const command = process.env.PGBOUNCER_BIN ?? 'pgbouncer';
    const pooler = await started(command, ['pooler.ini'], this.#spawning, 'process up');
    onTestFinished(() => void pooler.kill('SIGKILL'));
    return url.replace(`:${this.port}/`, `:${port}/`);
  }

  /** Runs one of PostgreSQL's own programs. */
  run(name: string, ...args: string[]) {
    execFileSync(program(name), args, { env: this.#spawning.env });
  }

  /** A way to one of its databases over a network that the test controls. */
  async relay(url: string) {
    const sockets = new Set();
    const relay = {
      url: '',
      /** Keeps listeners from connecting, and drops those that are. */
      deafen(deaf: boolean) {
        relay.deaf = deaf;
        for (const socket of sockets) if (deaf && socket.listens) socket.destroy();
      },
      /** The next statement with these words is carried out, but its answer is lost with the connection. */
      loseAnswerTo: null,
    };
    const server = createServer((near) => {
      const far = connect(this.port, '127.0.0.1');
      let doomed = false;
      sockets.add(near);
      near.on('data', (bytes) => {
        near.listens ||= bytes.includes('lancecall listener');
        if (near.listens && relay.deaf) return near.destroy();
        if (relay.loseAnswerTo && bytes.includes(relay.loseAnswerTo))
          [doomed, relay.loseAnswerTo] = [true, null];
        far.write(bytes);
      });
      const READY_FOR_QUERY = 'Z\0\0\0\x05I';
      far.on('data', (bytes) =>
        doomed ? bytes.includes(READY_FOR_QUERY) && near.destroy() : near.write(bytes),
      );
      near.on('error', () => undefined).on('close', () => far.destroy());
      far.on('error', () => undefined).on('close', () => near.destroy());
    });
    relay.url = url.replace(`:${this.port}/`, `:${await listen(server)}/`);
    onTestFinished(() => void server.close());
    return relay;
  }
}

/** One cluster for the tests of a file. */
export function testCluster() {
  const cluster = new Cluster();
  beforeAll(() => cluster.create());
  afterAll(() => cluster.remove());
  return cluster;
}
