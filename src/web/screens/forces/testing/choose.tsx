/** `ChooseForce` alone on a page. It notes what it is given in `window.chosen`, and refuses while `window.refusing`. */
import '../../../kit/styles/tokens.css';
import '../../../kit/styles/base.css';
import '../../../kit/styles/controls.css';
import '../../../kit/styles/surfaces.css';
import { render } from 'preact';
import { Page } from '../../../kit/layout/Page.tsx';
import { Questions } from '../../../kit/overlays/confirm.tsx';
import { Toasts } from '../../../kit/overlays/toast.tsx';
import { ChooseForce } from '../ChooseForce.tsx';

window.chosen = [];

async function onChoose(force) {
  window.chosen.push(force.lances.map(({ name, units }) => [name, ...units.map(({ card }) => card.name)]));
  return !window.refusing;
}

render(
  <>
    <Page title="Choose a force" parent="/">
      <ChooseForce action="Bring to the game" onChoose={onChoose} />
    </Page>
    <Questions />
    <Toasts />
  </>,
  document.body,
);
