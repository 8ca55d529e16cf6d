import type { JSX } from 'preact';

/** The project's own page. Only whoever publishes the site knows it. */
const PROJECT_URL: string | undefined = import.meta.env.VITE_PROJECT_URL;

/** The static site's one word on servers. */
export function GetAServer(): JSX.Element {
  return (
    <div class="stack tight">
      <p>
        For everyone to use their own phone, one laptop at the table runs the free Lancecall server. It needs
        no internet.
      </p>
      <ul class="bullets">
        <li>
          Get Lancecall for the laptop, as{' '}
          {PROJECT_URL ? (
            <a href={PROJECT_URL} target="_blank" rel="noreferrer">
              its page
            </a>
          ) : (
            'its README'
          )}{' '}
          describes, and start it.
        </li>
        <li>Put the phones on the laptop's Wi-Fi, and scan the QR code that it shows.</li>
        <li>
          To go on with a game from here, save it as a file and choose <b>Import a game</b> there.
        </li>
      </ul>
    </div>
  );
}
