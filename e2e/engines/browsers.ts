/** Starts each engine's own browser through W3C WebDriver, since Playwright drives only its own builds of Firefox and WebKit. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { WebDriver } from 'selenium-webdriver';
import http from 'selenium-webdriver/http/index.js';
import portprober from 'selenium-webdriver/net/portprober.js';
import remote from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../../scripts/engines.mjs';

/** WebKit's window is never narrower than 447 px. */
const WINDOW = { width: 450, height: 900 };
const START_MS = 30_000;

export const ENGINES = {
  chromium: {
    driver: 'chromedriver',
    capabilities: {
      'goog:chromeOptions': {
        binary: findProgram('chromium'),
        args: ['--headless', ...(process.getuid() === 0 ? ['--no-sandbox'] : [])],
        mobileEmulation: { deviceMetrics: { ...WINDOW, pixelRatio: 1, touch: false } },
      },
    },
  },
  firefox: {
    driver: 'geckodriver',
    capabilities: { 'moz:firefoxOptions': { binary: findProgram('firefox-esr'), args: ['-headless'] } },
  },
  webkit: {
    driver: 'WebKitWebDriver',
    capabilities: { 'webkitgtk:browserOptions': { args: ['--automation'] } },
  },
};

/** Only Chromium can be told what a host name means. So a proxy leads `club.test` to the test's server, and refuses all else. */
async function proxyTo(port: number) {
  const club = `club.test:${port}`;
  const proxy = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    if (!url.startsWith(`http://${club}/`)) return asked.socket.destroy();
    const path = url.slice(`http://${club}`.length);
    const passed = request({ host: '127.0.0.1', port, path, method, headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    asked.pipe(passed).on('error', () => answer.destroy());
  });
  const tunnel = (socket) => {
    const server = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    socket.on('error', () => server.destroy());
    socket.pipe(server).pipe(socket);
    return server;
  };
  proxy.on('connect', ({ url }, socket) => {
    if (url !== club) return socket.destroy();
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    tunnel(socket);
  });
  // WebKit asks for a WebSocket without a tunnel.
  proxy.on('upgrade', ({ url, headers }, socket) => {
    if (headers.host !== club) return socket.destroy();
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    tunnel(socket).write(`GET ${new URL(url, `http://${club}`).pathname} HTTP/1.1\r\n${lines.join('')}\r\n`);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}

/** WebKit has no headless mode. */
async function startDisplay() {
  const xvfb = spawn(findProgram('Xvfb'), ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(xvfb.stdout, 'data');
  return { name: `:${String(number).trim()}`, stop: () => xvfb.kill() };
}

/** WebKit's browser crashes in about one start in thirty, before any page, and its driver then never answers. It is then started again. */
async function startBrowser(engine: string, env, via: string, triesLeft = 5) {
  const port = await portprober.findFreePort('127.0.0.1');
  const service = new remote.DriverService(findProgram(ENGINES[engine].driver), {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env,
  });
  try {
    const driver = WebDriver.createSession(new http.Executor(new http.HttpClient(await service.start())), {
      ...ENGINES[engine].capabilities,
      proxy: { proxyType: 'manual', httpProxy: via, sslProxy: via, noProxy: ['localhost'] },
    });
    if (await Promise.race([driver.getSession(), setTimeout(START_MS, null, { ref: false })]))
      return { driver, service };
  } catch (error) {
    await service.kill();
    throw error;
  }
  await service.kill();
  if (triesLeft === 1) throw new Error(`${engine} did not start.`);
  return startBrowser(engine, env, via, triesLeft - 1);
}

/** Runs `use` with a new browser, in which `club.test` is the server on that port. */
export async function withBrowser(engine: string, serverPort: number, use: (driver) => Promise<void>) {
  const home = mkdtempSync(join(tmpdir(), 'lancecall-browser-'));
  const proxy = await proxyTo(serverPort);
  const display = engine === 'webkit' ? await startDisplay() : undefined;
  const env = { PATH: process.env.PATH, HOME: home, DISPLAY: display?.name };
  let browser: Awaited<ReturnType<typeof startBrowser>>;
  try {
    browser = await startBrowser(engine, env, `127.0.0.1:${proxy.address().port}`);
    await browser.driver.manage().window().setRect(WINDOW);
    await use(browser.driver);
  } finally {
    await browser?.driver.quit().catch(() => undefined);
    await browser?.service.kill();
    display?.stop();
    proxy.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
