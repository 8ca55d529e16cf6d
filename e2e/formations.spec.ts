import type { Page } from '@playwright/test';
import { button, expect, tap, test } from './support/club.ts';
import { look } from './support/look.ts';

const HEADINGS =
  'Name;Lance;Formation;Type;Role;Size;Move;Damage;Armor;Structure;Specials;Skill;PV;SPAs;Commander';
const LONG_NAME =
  'Gallowglass Kite Heavy Wheeled Infantry Fighting Vehicle (Late Siege Refit) "Widow of the Long Marsh"';
const LONG_SPECIALS =
  'AMS, ARS, ARTLTC-1, C3BSM2, CASEII, CT12.5, ECM, FLK1/1/1, IF2, IT12, LRM2/2/2, MHQ7, OMNI, PRB, RCN, REAR1/1/-, SRCH, TAG, TUR(4/4/3,AC1/1/1,FLK1/1/1,IF2,LRM2/2/2,TAG)';

const COMPANY = `${HEADINGS}
Dowser DW-3;Rain;;BM;Sniper;3;8;2/3/3;6;6;IF2;3;38;;
Heathcock HC-6;Rain;;BM;Missile Boat;2;8;1/2/2;4;4;IF2;4;28;;
Thimble TM-1;Rain;;BM;Scout;1;14;2/1/0;2;2;;4;19;Hot Dog;
${LONG_NAME};Siege;Heavy Battle;CV;Brawler;4;6w;5/5/4;14;8;${LONG_SPECIALS};0;68;Float Like a Butterfly 3, Environmental Specialist: Darkness, Old Hand;
Barrow Tank;Siege;;CV;Brawler;3;8t;3/3/2;6;3;;4;30;;
Midge VTOL;Siege;;CV;Scout;1;20v;1/1/0;1;2;;4;15;;
`;

const CATALOG = `Name,Type,Role,Size,Move,Damage,Armor,Structure,Specials,PV
${Array.from({ length: 201 }, (_, at) => `Kiln K-${at},BM,${at < 2 ? 'Sniper' : 'Brawler'},3,8,3/3/1,6,5,,30`).join('\n')}`;

const sheet = (page: Page) => page.getByRole('dialog').last();

async function openFile(page: Page, name: string, content: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), tap(page, 'Open a file')]);
  await chooser.setFiles({ name, mimeType: 'text/csv', buffer: Buffer.from(content) });
}

test('a lance is built toward a formation, given a pilot, sent to a friend, printed and brought to a game', async ({
  club,
}) => {
  const phone = await club.phone('/forces');
  await openFile(phone, 'Club.csv', CATALOG);
  await tap(phone, /as (a|the|my) catalog/i);
  await openFile(phone, 'Company.csv', COMPANY);
  await expect(sheet(phone)).toContainText('does not know the pilot ability “Old Hand”');
  await tap(phone, 'Save this force');

  const rain = phone.getByRole('region', { name: 'Rain', exact: true });
  await rain.getByRole('button', { name: /^Choose a formation Qualifies for Support$/ }).tap();
  await tap(phone, 'Star');
  await look(phone, 'formations-sheet');
  await tap(phone, /^Fire Star Needs 1 more unit with the role Missile Boat or Sniper/);
  await rain.getByRole('button', { name: 'From catalog' }).tap();
  await tap(phone, 'Completes Fire Star');
  await expect(sheet(phone).getByText('2 cards', { exact: true })).toBeVisible();
  await look(phone, 'formations-catalog');
  await tap(phone, /Kiln K-1 /);
  await tap(phone, 'Done');
  await expect(button(phone, /^Fire Star Also qualifies for/)).toBeVisible();

  await tap(phone, /^Dowser/);
  await phone.getByRole('switch', { name: /^Commander/ }).tap();
  await tap(phone, 'Pilot abilities');
  await tap(phone, /^Sniper /);
  await sheet(phone).getByRole('textbox').fill('luck');
  await tap(phone, /^Lucky /);
  await tap(phone, '2');
  await expect(sheet(phone)).toContainText('Skill 3 allows 4 points of abilities, and this pilot has 5.');
  await look(phone, 'formations-abilities');
  await tap(phone, 'Done');
  await phone.reload();
  await expect(rain).toContainText('Commander · Sniper, Lucky 2');
  await expect(phone.getByText('may have 1 pilot with abilities, and this one has 3')).toBeVisible();
  await look(phone, 'formations-editor');

  await tap(phone, 'Force options');
  await tap(phone, /^Send to a friend/);
  const link = await sheet(phone).getByRole('textbox').inputValue();
  const friend = await club.phone(link.slice(0, -20));
  await expect(friend.getByRole('alert')).toContainText('This link is cut off');
  await friend.goto(link);
  await tap(friend, 'Save this force');
  await tap(friend, 'Force options');
  await friend.getByRole('link', { name: /^Print cards/ }).tap();

  const cards = friend.getByRole('article');
  await expect(cards.first()).toContainText(/Commander Sniper, Lucky 2.+Fire Star/);
  await expect(cards.nth(2), 'a Hot Dog has one more box').toContainText('Heat1234S');
  await expect(cards.nth(4)).toContainText('Old Hand');
  await expect(cards.nth(4)).not.toContainText('Heavy Battle');
  await expect(friend.getByRole('region', { name: 'Roster sheet' })).toContainText(
    'half the units that are left get Sniper',
  );
  await expect(friend.locator('[data-fit="cut"]')).toHaveCount(0);
  await tap(friend, 'Roster sheet');
  for (const format of ['A4', 'Letter']) {
    const pdf = (await friend.pdf({ format })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g), `four rows of cards fit ${format}`).toHaveLength(1);
  }

  const game = await club.game();
  const player = await game.seat('Ana', { storageState: await friend.context().storageState() });
  await player.getByRole('link', { name: /^Bring unit cards/ }).tap();
  await tap(player, /^Company/, 'Bring to the game');
  await expect
    .poll(async () => (await game.view()).sides[0].players[0].force)
    .toMatchObject([{ formation: 'Fire', kind: 'star' }, { formation: 'Heavy Battle' }]);
});
