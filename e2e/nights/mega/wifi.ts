import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const DELAY_MS = 120;

/** The Wi-Fi at the far end of the hall: a relay to the test's own server that is slow, and can be cut. */
export class Wifi {
  #up = true;
  #sockets = new Set<Socket>();
  #relay = createServer((phone) => {
    if (!this.#up) return void phone.destroy();
    const server = connect(this.serverPort, '127.0.0.1');
    this.#carry(phone, server);
    this.#carry(server, phone);
  });

  constructor(readonly serverPort: number) {}

  #carry(from: Socket, to: Socket) {
    this.#sockets.add(from);
    from.on('data', (data) => setTimeout(() => to.writable && to.write(data), DELAY_MS));
    from.on('error', () => to.destroy());
    from.on('close', () => {
      this.#sockets.delete(from);
      setTimeout(() => to.end(), DELAY_MS);
    });
  }

  /** Resolves to the address by which a phone reaches the server through it. */
  async open() {
    await once(this.#relay.listen(0, '127.0.0.1'), 'listening');
    return `http://club.test:${(this.#relay.address() as AddressInfo).port}`;
  }

  drop() {
    this.#up = false;
    for (const socket of this.#sockets) socket.destroy();
  }

  restore() {
    this.#up = true;
  }

  close() {
    this.drop();
    this.#relay.close();
  }
}
