/** Networks, jamming and command gear. Each export is an entry of the ability table, named by its code. */

import { PAGES } from '../../pages.ts';
import { type Ability, JAMMERS, type NetworkGear } from '../ability.ts';

const SHARES = 'It aims at the range of the nearest linked friend that sees the target.';
const BOOSTED = 'Only AECM jams a link between two boosted units.';

function networked(name: string, text: string, network: NetworkGear): Ability {
  return {
    name,
    pages: PAGES.networks,
    text: `${text} ${SHARES}`,
    reminder: {
      at: ['setup'],
      text: 'Agree on the networks before play, and keep track of who is still linked.',
    },
    hooks: { network },
  };
}

function probeText(scans: number, finds: number): string {
  return `Identifies enemies within ${scans}", and uncovers hidden ones within ${finds}" of where it stops, unless it is jammed.`;
}

function probe(name: string, pages: string, scans: number, finds: number): Ability {
  const text = probeText(scans, finds);
  return {
    name,
    pages,
    text: `${text} It counts as RCN.`,
    reminder: { at: ['movement'], text },
    hooks: { traits: ['probe', 'recon'] },
  };
}

export const C3M: Ability = networked(
  'C3 master',
  'Each of its computers links up to three slaves, or three masters.',
  { kind: 'c3', role: 'master', jammedBy: JAMMERS },
);
export const C3S: Ability = networked('C3 slave', 'Links to one C3 master.', {
  kind: 'c3',
  role: 'slave',
  jammedBy: JAMMERS,
});
export const C3BSM: Ability = networked('Boosted C3 master', `Leads a network as C3M does. ${BOOSTED}`, {
  kind: 'c3',
  role: 'master',
  jammedBy: ['AECM'],
});
export const C3BSS: Ability = networked('Boosted C3 slave', `Links to one C3 master. ${BOOSTED}`, {
  kind: 'c3',
  role: 'slave',
  jammedBy: ['AECM'],
});
export const C3EM: Ability = networked(
  'Emergency C3 master',
  'A slave that leads for the two rounds after its master is lost, and then burns out.',
  { kind: 'c3', role: 'standby', jammedBy: JAMMERS },
);
export const C3I: Ability = networked('Improved C3', 'Up to six such units link as equals.', {
  kind: 'improved',
  role: 'peer',
  jammedBy: JAMMERS,
});

export const NOVA: Ability = {
  name: 'Nova system',
  pages: '87',
  reminder: { at: ['movement'], text: probeText(18, 10) },
  text: `ECM, a probe and a network of up to three in one. Only another Nova jams the network. ${SHARES}`,
  hooks: {
    network: { kind: 'nova', role: 'peer', jammedBy: ['NOVA'] },
    field: { jammer: 'NOVA', inches: 12 },
    traits: ['recon'],
  },
};

export const ECM: Ability = {
  name: 'Electronic countermeasures',
  pages: '77, 161',
  text: 'Within 12" it cuts enemy C3, probes, drones and Initiative bonuses, and hides friends from Narc. If ECCM is played, each friendly field set to ECCM cancels one enemy field.',
  hooks: { field: { jammer: 'ECM', inches: 12 } },
};

export const AECM: Ability = {
  name: 'Angel ECM',
  pages: '76',
  text: 'A 12" field that does all that ECM does, and cuts boosted C3 and Bloodhound probes too. If ECCM is played, it is two fields.',
  hooks: { field: { jammer: 'AECM', inches: 12 } },
};

export const LECM: Ability = {
  name: 'Light ECM',
  pages: '78',
  text: 'Works as ECM does, but only within 2".',
  hooks: { field: { jammer: 'ECM', inches: 2 } },
};

export const WAT: Ability = {
  name: 'Watchdog',
  pages: '80',
  reminder: { at: ['movement'], text: probeText(12, 6) },
  text: 'A 12" ECM field and a light probe in one.',
  hooks: { field: { jammer: 'ECM', inches: 12 }, traits: ['recon'] },
};

export const BH: Ability = probe('Bloodhound probe', '83, 167', 26, 16);
export const LPRB: Ability = probe('Light probe', '86, 167', 12, 6);
export const PRB: Ability = probe('Active probe', '82, 167', 18, 10);

export const MHQ: Ability = {
  name: 'Mobile headquarters',
  pages: '87, 154',
  text: 'With Initiative bonuses, a side gets +1 for a unit with MHQ4 or more, and +1 if a quarter of its units have any MHQ.',
  hooks: { traits: ['headquarters'] },
};

export const RCN: Ability = {
  name: 'Recon',
  pages: '88, 154',
  text: 'With Initiative bonuses, a side gets +1 if a quarter of its units have this.',
  hooks: { traits: ['recon'] },
};
