import type { JSX } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { type Force, unitsOf } from '../../../forces/force.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { TwoLines } from '../../kit/display/TwoLines.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { stored } from '../../platform/storage.ts';
import { ForceEditor } from './editor/ForceEditor.tsx';
import { BringForce } from './import/BringForce.tsx';
import { GameLimits } from './import/gameLimits.ts';
import { Preview } from './import/Preview.tsx';
import { RenameForce, SavedList } from './SavedList.tsx';
import { type SavedForce, savedForce, saveOnce, startForce } from './savedForces.ts';
import { forceSummary } from './wording.ts';
import './forces.css';

export interface ChooseForceProps {
  /** Gets the chosen lances, none of them empty. False keeps the choice on screen, and the caller says why. */
  onChoose: (force: Force) => Promise<boolean>;
  /** The label of the last button, such as "Bring to the game". */
  action: string;
  /** The player after whom a new force is named. */
  owner?: string;
  /** Another player's force is asked for after this one. */
  hasNext?: boolean;
}

/** The force that was being built, so that Back or a reload in mid-lance returns to it. */
const lastBuilt = stored<string | null>('building', null);

interface BuildingProps {
  saved: SavedForce;
  action: string;
  onDone: () => unknown;
  onBack: () => void;
}

function Building({ saved, action, onDone, onBack }: BuildingProps): JSX.Element {
  const { force } = saved;
  const [naming, setNaming] = useState(false);
  return (
    <>
      <div class="row">
        <TwoLines title={<bdi>{force.name}</bdi>} hint={forceSummary(force)} />
        <Button kind="quiet" icon="edit" label="Rename the force" onClick={() => setNaming(true)} />
      </div>
      <ForceEditor saved={saved} />
      <Button kind="primary" disabled={unitsOf(force).length === 0} onClick={onDone}>
        {action}
      </Button>
      <Button kind="quiet" onClick={onBack}>
        Choose another force
      </Button>
      {naming && <RenameForce saved={saved} onClose={() => setNaming(false)} />}
    </>
  );
}

/** Picks a saved force, reads a file or builds a new one, then asks which units come. The whole force is saved. */
export function ChooseForce({ onChoose, action, owner, hasNext }: ChooseForceProps): JSX.Element {
  const [buildingId, setBuildingId] = useState(() => {
    const left = savedForce(lastBuilt.value);
    return left && unitsOf(left.force).length > 0 ? left.id : null;
  });
  const [pickedId, setPickedId] = useState<string | null>(null);
  const limits = useContext(GameLimits);
  const [building, picked] = [savedForce(buildingId), savedForce(pickedId)];
  const show = (toBuild: string | null): void => {
    lastBuilt.set(toBuild);
    setBuildingId(toBuild);
    setPickedId(null);
  };
  const choose = async (chosen: Force): Promise<void> => {
    if (await onChoose(chosen)) show(null);
  };
  const finish = ({ id, force }: SavedForce): unknown => {
    const lances = force.lances.filter((lance) => lance.units.length > 0);
    const isSettled = lances.length === 1 && !limits && !force.format;
    return isSettled ? choose({ ...force, lances }) : setPickedId(id);
  };
  const onForce = (force: Force, chosen: Force): Promise<boolean> => {
    saveOnce(force);
    return onChoose(chosen);
  };
  const build = (): void =>
    show(startForce(owner, limits ? { ...limits.format, perPlayer: undefined } : undefined).id);
  return (
    <div class="stack">
      {building ? (
        <Building
          saved={building}
          action={action}
          onDone={() => finish(building)}
          onBack={() => show(null)}
        />
      ) : (
        <>
          <SavedList to={(id) => () => setPickedId(id)} />
          <BringForce
            taker={{ action, picking: true, owner, hasNext, onForce }}
            onBuild={build}
            onCatalog={build}
          />
        </>
      )}
      {picked && (
        <Sheet title={picked.force.name} onClose={() => setPickedId(null)}>
          <Preview force={picked.force} picking action={action} onAccept={choose}>
            <Button icon="edit" onClick={() => show(picked.id)}>
              Edit or repair first
            </Button>
          </Preview>
        </Sheet>
      )}
    </div>
  );
}
