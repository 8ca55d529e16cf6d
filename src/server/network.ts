import { networkInterfaces } from 'node:os';

/** Adapters of containers, virtual machines and VPNs, which phones in the room are unlikely to reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tap|wg|tailscale|zt)|vethernet|virtual|vmware/i;

const WILDCARDS = ['0.0.0.0', '::'];

export function isLoopback(address: string): boolean {
  return /^(localhost$|(::ffff:)?127\.|\[?::1\]?$)/.test(address);
}

/** This machine's addresses on its networks, the likeliest for a club's Wi-Fi first. */
export function networkAddresses(
  adapters: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): string[] {
  return Object.entries(adapters)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(
          ({ family, internal, address }) =>
            family === 'IPv4' && !internal && !address.startsWith('169.254.'),
        )
        .map(({ address }) => ({
          address,
          doubt: (VIRTUAL.test(name) ? 2 : 0) + (address.startsWith('192.168.') ? 0 : 1),
        })),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}

/** Where other devices can reach a server that listens on `host`. */
export function networkOrigins(host: string, port: number): string[] {
  if (isLoopback(host)) return [];
  const addresses = WILDCARDS.includes(host) ? networkAddresses() : [host.includes(':') ? `[${host}]` : host];
  return addresses.map((address) => `http://${address}:${port}`);
}

/** Where this machine's own browser reaches a server that listens on `host`. */
export function localOrigin(host: string, port: number): string {
  const named = WILDCARDS.includes(host) ? undefined : networkOrigins(host, port)[0];
  return named ?? `http://localhost:${port}`;
}
