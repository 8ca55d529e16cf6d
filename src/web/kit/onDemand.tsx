import type { ComponentType, JSX } from 'preact';
import { lazy } from './lazy.tsx';

/** Like `lazy`, but never fetched ahead: for a layer of the game that many tables do without. */
export function onDemand<Props extends object>(
  fetchCode: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  let Loaded: ((props: Props) => JSX.Element) | undefined;
  return function OnDemand(props: Props): JSX.Element {
    Loaded ??= lazy(fetchCode);
    return <Loaded {...props} />;
  };
}
