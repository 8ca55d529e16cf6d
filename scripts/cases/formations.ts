/** The kind of case that asks whether units make a formation. */
import { z } from 'zod';
import { attachmentNamed, formationNamed } from '../../src/forces/check/formation.ts';
import { ATTACHMENT_NAMES, isAttached } from '../../src/rules/formations/attachments.ts';
import { checkFormation } from '../../src/rules/formations/check.ts';
import { FORMATIONS, holdersAmong, rerollPool } from '../../src/rules/formations/table.ts';
import { unit } from './given.ts';
import { type Kind, kind } from './kind.ts';

/** Units with the same `name` are of one model. */
const member = z
  .looseObject({ name: z.string().default('Unit') })
  .transform(({ name, ...rest }) => ({ ...unit.parse(rest).card, name }));

/** An attachment as the `type` is checked by itself, which is as part of a formation that asks for nothing. */
const formation = kind(
  z.strictObject({
    type: z.string(),
    attachment: z.enum(ATTACHMENT_NAMES).optional(),
    commander: z.boolean().default(true),
    units: z.array(member),
  }),
  ({ type, attachment = attachmentNamed(type), commander, units }) => {
    const name = attachmentNamed(type) ? 'Support' : formationNamed(type);
    if (!name) throw new Error(`unknown formation "${type}"`);
    const lance = units.map((card) => ({ card, ...(commander && { commander }) }));
    const { missing } = checkFormation(name, lance, attachment);
    const members = units.filter((card) => !isAttached(card, attachment)).length;
    return {
      legal: missing.length === 0,
      missing: missing.map(({ rule }) => rule),
      needed: missing.flatMap((each) => ('needed' in each ? each.needed : [])),
      holders: FORMATIONS.rows[name].bonus.grants.map(({ holders }) => holdersAmong(holders, members)),
      rerolls: rerollPool(name, members),
    };
  },
);

export const FORMATION_KINDS: Record<string, Kind> = { formation };
