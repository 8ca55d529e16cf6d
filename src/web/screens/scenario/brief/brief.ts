/** One form for what a briefing tells, whether it comes from a game or from a scenario that is not yet played. */

import { LIMITS } from '../../../../game/engine/limits.ts';
import type { FieldPiece } from '../../../../game/field/field.ts';
import { pieceFrom } from '../../../../game/field/ground.ts';
import type { Identity } from '../../../../game/roster/state.ts';
import { idsOf, objectiveData, plainRole, scenarioOf } from '../../../../game/scenario/data.ts';
import type { RoleData, Scenario } from '../../../../game/scenario/schemas.ts';
import { nameOf } from '../../../../game/scenario/wording.ts';
import type { View } from '../../../../game/view.ts';
import { span } from '../../../kit/lists.ts';
import { unusedColor } from '../../../parts/roster/ColorPicker.tsx';
import { drawingOf } from '../../../parts/sketch/Sketch.tsx';
import type { Drawing } from '../../../parts/sketch/TableSketch.tsx';

export interface Brief {
  scenario: Scenario;
  /** In the scenario's order. */
  sides: readonly Identity[];
  drawing: Drawing;
}

/** A role for every side that the scenario speaks of, and for at least two. */
export function rolesOf({ sides = [], pieces, objectives = [], arrivals = [] }: Scenario): RoleData[] {
  const named = [...pieces, ...objectives, ...arrivals].map(({ side }) => (side ?? 0) + 1);
  const last = Math.max(LIMITS.minSides, sides.length, ...named) - 1;
  return span(0, last).map((index) => sides[index] ?? plainRole(index));
}

export function labelsOf({ drawing }: Brief): string[] {
  return drawing.pieces.map(({ label }) => label);
}

/** Without a game's `players`, its sides go by the names of their roles, in the colors of a new game. */
export function briefOfScenario(scenario: Scenario, players: readonly Identity[] = []): Brief {
  const roles = rolesOf(scenario);
  const sides: Identity[] = [];
  for (const [index, { name }] of roles.entries())
    sides.push(players[index] ?? { name, color: unusedColor(sides).color });
  const pieces: (FieldPiece & { side: Identity | undefined })[] = [];
  for (const [index, { side, ...given }] of scenario.pieces.entries())
    pieces.push({ ...pieceFrom(`piece ${index}`, given, pieces), side: sides[side ?? -1] });
  const drawing: Drawing = {
    size: scenario.size,
    wind: scenario.wind,
    showsWind: scenario.fire,
    clouds: {},
    pieces,
    markers: (scenario.objectives ?? []).flatMap((objective, index) =>
      objective.at && !objective.secret
        ? { id: `marker ${index}`, label: nameOf(objective), at: objective.at, side: undefined }
        : [],
    ),
    zones: sides.flatMap((side, index) =>
      (roles[index]?.zones ?? []).map((zone) => ({ ...zone, label: side.name, side })),
    ),
  };
  return { scenario, sides, drawing };
}

/** It has only the objectives that everyone sees, even those whose pieces have gone. */
export function briefOfGame(view: View): Brief {
  const ids = idsOf(view);
  const objectives = (view.scenario?.objectives ?? []).flatMap((each) =>
    each.secret ? [] : objectiveData(ids, each),
  );
  return { scenario: { ...scenarioOf(view), objectives }, sides: view.sides, drawing: drawingOf(view) };
}
