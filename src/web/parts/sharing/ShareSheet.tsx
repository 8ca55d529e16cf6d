import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type LinkKind, pack } from '../../../common/packing.ts';
import { Button } from '../../kit/buttons/Button.tsx';
import { Qr } from '../../kit/display/Qr.tsx';
import { CopyButton, LinkField } from '../../kit/forms/LinkField.tsx';
import { Banner } from '../../kit/layout/Banner.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { HAS_SERVER } from '../../platform/build.ts';
import { OriginChoice } from '../invite/OriginChoice.tsx';
import { useOrigins } from '../invite/useOrigins.ts';
import { linkWith } from './links.ts';
import './sharing.css';

/** A code for more than this is too fine for a camera to read off a phone. */
const LONGEST_FOR_QR = 1700;

interface ShareSheetProps {
  title: string;
  kind: LinkKind;
  text: string;
  /** Downloads the same thing as a file. */
  onFile: () => void;
  onClose: () => void;
}

function Link({
  packed,
  kind,
  onFile,
}: { packed: string } & Pick<ShareSheetProps, 'kind' | 'onFile'>): JSX.Element {
  const origins = useOrigins();
  const link = linkWith(packed, kind, origins.origin ?? location.origin);
  return (
    <>
      {link.length > LONGEST_FOR_QR ? (
        <Banner
          text={`This ${kind.noun} is too big for a QR code. Send the link, or the file if your chat app cuts long messages.`}
        />
      ) : (
        <div class="share-qr">
          {origins.origin && <Qr text={link} label={`QR code that holds the ${kind.noun}`} dense />}
        </div>
      )}
      <LinkField label="Link" link={link} />
      <div class="choices">
        <CopyButton text={link}>Copy link</CopyButton>
        <Button icon="download" onClick={onFile}>
          Save as a file
        </Button>
      </div>
      <p class="hint">
        The link holds the {kind.noun} as it is now, and nothing is uploaded.
        {HAS_SERVER && ' A friend who cannot reach this server can paste it into any other Lancecall.'}
      </p>
      <OriginChoice origins={origins} />
    </>
  );
}

/** Offers a text as a QR code, a link or a file, as far as its size allows. */
export function ShareSheet({ title, kind, text, onFile, onClose }: ShareSheetProps): JSX.Element {
  const packed = useMemo(() => pack(text, kind), [text, kind]);
  return (
    <Sheet title={title} onClose={onClose}>
      {packed ? (
        <Link {...{ packed, kind, onFile }} />
      ) : (
        <>
          <Banner text={`This ${kind.noun} is too big for a link, so send it as a file.`} />
          <Button kind="primary" icon="download" onClick={onFile}>
            Save as a file
          </Button>
        </>
      )}
    </Sheet>
  );
}
