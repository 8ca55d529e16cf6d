/** The page that the launcher opens: the address for phones, where the games are kept, and a way to stop. */
import type { AddressInfo } from 'node:net';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { renderSVG } from 'uqr';
import { hash, newSecret } from '../room/secrets.ts';
import { isLoopback } from '../server/network.ts';
import { placeOfGames } from './openStore.ts';
import { type Options, originsOf } from './options.ts';
import { Html, html, page } from './page.ts';

const ROUTE = '/running/:key';
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";

type Request = FastifyRequest<{ Params: { key: string } }>;

function forPhones([best, ...others]: string[]): Html {
  if (!best)
    return html`<div><h2>Phones cannot reach it</h2>
      <p>This computer is on no network, or <code>--host</code> keeps Lancecall private. Join the Wi-Fi that the phones are on, and reload this page.</p></div>`;
  return html`<div class="code" role="img" aria-label="QR code for ${best}">${new Html(renderSVG(best, { border: 2 }))}</div>
    <div><h2>On phones</h2>
      <p>Join the same Wi-Fi as this computer. Then scan the code, or type:</p>
      <p class="address">${best}</p>
      ${others.map((origin) => html`<p>If that does not answer, try <strong>${origin}</strong></p>`)}
      <p>If this computer asks whether Node.js may accept connections, allow it.</p></div>`;
}

function running(options: Options, port: number): string {
  return page(
    'Lancecall is running',
    html`<p><a class="button primary" href="/" target="_blank">Open Lancecall</a></p>
      <section>${forPhones(originsOf(options, port))}</section>
      <section><div><h2>Games are kept in</h2><p><code>${placeOfGames(options)}</code></p></div></section>
      <section><div><h2>When the evening is over</h2>
        <p>Keep this computer awake while you play. Closing this page does not stop Lancecall. Every action is saved, so games carry on the next time that you start it.</p>
        <form method="post"><p><button class="button">Stop Lancecall</button></p></form></div></section>`,
  );
}

function send(reply: FastifyReply, text: string): FastifyReply {
  return reply
    .headers({ 'cache-control': 'no-store', 'content-security-policy': POLICY })
    .type('text/html; charset=utf-8')
    .send(text);
}

/**
 * Adds the page, and gives its path. It is shown only to this computer. The path holds a secret as well, because a
 * proxy's visitors, and other sites in this computer's browser, also come from this computer.
 */
export function runningPage(app: FastifyInstance, options: Options, stop: () => void): string {
  const key = newSecret();
  void app.register(async (scope) => {
    scope.removeAllContentTypeParsers();
    scope.addContentTypeParser('*', (_request, _body, done) => done(null));
    scope.addHook('onRequest', async ({ params, socket, ip }: Request, reply) => {
      const isLocal = isLoopback(ip) || ip === socket.localAddress;
      if (isLocal && hash(params.key) === hash(key)) return;
      reply.callNotFound();
      return reply;
    });
    scope.get(ROUTE, (_request, reply) =>
      send(reply, running(options, (app.server.address() as AddressInfo).port)),
    );
    scope.post(ROUTE, (_request, reply) => {
      reply.raw.once('close', () => stop());
      return send(
        reply,
        page('Lancecall has stopped', html`<p>Every game is saved. Start Lancecall again to carry on.</p>`),
      );
    });
  });
  return ROUTE.replace(':key', key);
}
