/** `ChooseForce` alone on a page. It notes what it is given in `window.chosen`, and refuses while `window.refusing`. */
import '../../styles/tokens.css';
import '../../styles/base.css';
import '../../kit/controls.css';
import '../../kit/surfaces.css';
import { render } from 'preact';
import { Questions } from '../../kit/confirm.tsx';
import { Page } from '../../kit/Page.tsx';
import { Toasts } from '../../kit/toast.tsx';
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
