import { isIPv6 } from 'node:net';

const GROUPS = 8;
const NETWORK_GROUPS = 4;

/** What a caller is counted as. One home or server has a whole IPv6 network of 64 bits to choose its address from. */
export function addressOf(ip = ''): string {
  if (ip.includes('.')) return ip.replace(/^::ffff:/i, '');
  if (!isIPv6(ip)) return ip;
  const [head = [], tail = []] = ip.split('::').map((half) => (half === '' ? [] : half.split(':')));
  const groups = [...head, ...Array<string>(GROUPS - head.length - tail.length).fill('0'), ...tail];
  const network = groups.slice(0, NETWORK_GROUPS).map((group) => Number.parseInt(group, 16).toString(16));
  return `${network.join(':')}::/64`;
}
