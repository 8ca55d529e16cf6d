import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../../../common/refusal.ts';
import { LIMITS } from '../../../game/engine/limits.ts';
import { CODE_LENGTH, gamePath, isCode, normaliseCode } from '../../../protocol/code.ts';
import { Button, LinkButton } from '../../kit/buttons/Button.tsx';
import { FileButton } from '../../kit/buttons/FileButton.tsx';
import { MenuItem } from '../../kit/buttons/MenuItem.tsx';
import { Mark } from '../../kit/display/Icon.tsx';
import { Form, Problem, TextField } from '../../kit/forms/fields.tsx';
import { Fold } from '../../kit/forms/picks.tsx';
import { listDeviceGames } from '../../link/device/games.ts';
import { linkTo } from '../../link/gameLink.ts';
import { myGames } from '../../link/myGames.ts';
import { hostOnDevice, openNewGame } from '../../link/newGame.ts';
import { WhereToHost } from '../../parts/hosting/WhereToHost.tsx';
import { GetAServer } from '../../parts/invite/GetAServer.tsx';
import { DEVICE_PATH, StorageWarning } from '../../parts/StorageWarning.tsx';
import { HAS_SERVER } from '../../platform/build.ts';
import { navigate } from '../../platform/router.ts';
import { openDemo } from './demo.ts';
import { GameRow } from './GameRow.tsx';
import { PlayAgain } from './PlayAgain.tsx';
import './home.css';

function JoinByCode(): JSX.Element {
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();
  const join = async (): Promise<void> => {
    const code = normaliseCode(typed);
    if (!isCode(code))
      return setProblem(`A game code is ${CODE_LENGTH} letters and digits. Check it with the host.`);
    const found = await linkTo(code).call(null, 'readSeats');
    if (!(found instanceof Refusal)) navigate(gamePath(code));
    else setProblem(found.message);
  };
  return (
    <section class="panel stack">
      <h2>Join a game</h2>
      <Form onSubmit={join}>
        <div class="row">
          <TextField
            label="Game code"
            bare
            class="grow code-field"
            placeholder="Game code"
            capitalize="characters"
            value={typed}
            onInput={setTyped}
          />
          <Button submit>Join</Button>
        </div>
        <Problem text={problem} />
      </Form>
    </section>
  );
}

function Hosting(): JSX.Element {
  const [problem, setProblem] = useState<string>();
  // The choice is made in New battle. It holds for the demo and imports too, so it shows here while it is on.
  const [wasOnDevice] = useState(hostOnDevice.value);
  const importGame = async (file: File): Promise<void> => {
    const tooLarge = `A game file is at most ${LIMITS.gameFileBytes / 1024 / 1024} MB.`;
    setProblem(file.size > LIMITS.gameFileBytes ? tooLarge : await openNewGame(file));
  };
  return (
    <section class="panel stack">
      <h2>Host a game</h2>
      <LinkButton kind="primary" href="/new">
        New battle
      </LinkButton>
      <PlayAgain />
      <div class="choices">
        <Button onClick={async () => setProblem(await openDemo())}>Try a demo battle</Button>
        <FileButton onFile={importGame}>Import a game</FileButton>
      </div>
      {(wasOnDevice || !HAS_SERVER) && <WhereToHost />}
      <Problem text={problem} />
    </section>
  );
}

export function Home(): JSX.Element {
  useEffect(() => void listDeviceGames(), []);
  return (
    <div class="page stack home">
      <header class="hero">
        <Mark size={84} />
        <h1>Lancecall</h1>
        <p class="muted">
          {HAS_SERVER
            ? 'Whose turn is it? Every phone at the table knows.'
            : 'Whose turn is it? One device keeps track for the table.'}
        </p>
      </header>
      <main class="columns">
        {myGames.value.length > 0 && (
          <div class="stack">
            <section class="panel my-games">
              <h2>Your games</h2>
              <ul class="menu">
                {myGames.value.map((game) => (
                  <GameRow key={game.code} game={game} />
                ))}
              </ul>
            </section>
            {myGames.value.some(({ onDevice, moved }) => onDevice && !moved) && <StorageWarning />}
          </div>
        )}
        <div class="stack">
          {HAS_SERVER && <JoinByCode />}
          <Hosting />
          <nav class="panel menu" aria-label="Without a game">
            <MenuItem
              icon="units"
              title="My forces and scenarios"
              hint="Unit cards, eight ready scenarios, and backups"
              to="/forces"
            />
            <MenuItem icon="rules" title="Rules" hint="Tables and special abilities" to="/rules" />
            {/* With no server, the device is all that keeps a game. */}
            {!HAS_SERVER && (
              <MenuItem
                icon="phone"
                title="This device"
                hint={isSecureContext ? 'Back up, restore and install' : 'Back up and restore'}
                to={DEVICE_PATH}
              />
            )}
          </nav>
          {!HAS_SERVER && (
            <Fold title="Play on everyone's phones">
              <GetAServer />
            </Fold>
          )}
        </div>
      </main>
      <footer class="hint">
        An unofficial fan tool for BattleTech Alpha Strike, not endorsed by its publishers. You need the
        rulebook to play.
      </footer>
    </div>
  );
}
