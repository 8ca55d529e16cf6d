/** A loopback server that plays ntfy, Discord and a push service, and a transport that leads every request to it. */
import { createDecipheriv, createECDH, hkdfSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

export const NTFY_URL = 'http://ntfy.test';
export const WEBHOOK = 'https://discord.com/api/webhooks/1234/hook-token';

export class StandIn {
  /** Each with the URL that the server meant to call. */
  requests = [];
  /** How it answers: `{ status, headers, body }`, or 'silence'. */
  answer = { status: 200 };
  #hanging = new Set<AbortController>();

  #server = createServer(async (request, response) => {
    const { method, headers } = request;
    this.requests.push({ method, headers, url: headers['x-meant-for'], bytes: await buffer(request) });
    if (this.answer === 'silence') return;
    response.writeHead(this.answer.status, this.answer.headers).end(JSON.stringify(this.answer.body));
  });

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  get origin() {
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  transport = (url: string, init) => {
    const patience = new AbortController();
    this.#hanging.add(patience);
    const signal = AbortSignal.any([init.signal, patience.signal]);
    return fetch(this.origin, { ...init, signal, headers: { ...init.headers, 'x-meant-for': url } });
  };

  /** Ends the wait for unanswered requests, as their time limit would. */
  timeOut() {
    for (const patience of this.#hanging) patience.abort();
  }

  /** The requests since it was last asked. */
  take() {
    return this.requests.splice(0);
  }

  stop() {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}

export function jsonOf({ bytes }) {
  return JSON.parse(bytes.toString());
}

/** A browser's end of Web Push: a subscription, and the key to what is sent to it. */
export function pushBrowser(endpoint = 'https://fcm.googleapis.com/fcm/send/phone-token') {
  const ecdh = createECDH('prime256v1');
  const publicKey = ecdh.generateKeys();
  const auth = randomBytes(16);
  const derive = (secret, salt, info, length) => Buffer.from(hkdfSync('sha256', secret, salt, info, length));
  return {
    subscription: {
      endpoint,
      expirationTime: null,
      keys: { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') },
    },
    /** The `aes128gcm` coding of RFC 8291, in one record. */
    read({ bytes }) {
      const [salt, senderKey] = [bytes.subarray(0, 16), bytes.subarray(21, 86)];
      const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, senderKey]);
      const secret = derive(ecdh.computeSecret(senderKey), auth, info, 32);
      const key = derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16);
      const cipher = createDecipheriv(
        'aes-128-gcm',
        key,
        derive(secret, salt, 'Content-Encoding: nonce\0', 12),
      );
      cipher.setAuthTag(bytes.subarray(-16));
      const padded = Buffer.concat([cipher.update(bytes.subarray(86, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}
