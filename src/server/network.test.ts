import { expect, test } from 'vitest';
import { networkAddresses, networkOrigins } from './network.ts';

const v4 = (address, internal = false) => [{ family: 'IPv4', address, internal }];

test('the Wi-Fi address comes before those of containers, and unusable ones are left out', () => {
  const adapters = {
    lo: v4('127.0.0.1', true),
    docker0: v4('172.17.0.1'),
    eth0: v4('10.0.0.5'),
    eth1: v4('169.254.3.4'),
    wlan0: v4('192.168.1.20'),
  };
  expect(networkAddresses(adapters)).toEqual(['192.168.1.20', '10.0.0.5', '172.17.0.1']);
});

test('a server on one address hands out that one, and none if it is private', () => {
  expect(networkOrigins('192.168.1.20', 80)).toEqual(['http://192.168.1.20:80']);
  expect(networkOrigins('fd00::1', 3025)).toEqual(['http://[fd00::1]:3025']);
  expect(['localhost', '127.0.0.1', '::1'].flatMap((host) => networkOrigins(host, 3025))).toEqual([]);
});
