import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../kit/buttons/Button.tsx';
import { Sheet } from '../../kit/overlays/Sheet.tsx';
import { toast } from '../../kit/overlays/toast.tsx';
import { saveFile } from '../../platform/share.ts';
import type { Outcome } from './outcome.ts';
import { type Picture, pictureOf } from './picture.ts';

/** Only a secure page may open the system's share sheet. Anywhere, the picture can be saved, or pressed and held. */
export function PictureButton({ outcome, name }: { outcome: Outcome; name: string }): JSX.Element {
  const [picture, setPicture] = useState<Picture>();
  const open = async (): Promise<void> => {
    const drawn = await pictureOf(outcome, name);
    if (drawn) setPicture(drawn);
    else toast('This browser would not draw the picture. Take a screenshot instead.');
  };
  const files = picture ? [picture.file] : [];
  const mayShare = navigator.canShare?.({ files }) ?? false;
  const share = (): Promise<void> =>
    navigator.share({ files, title: name }).catch((error: DOMException) => {
      if (error.name !== 'AbortError') toast('The picture could not be shared. Save it instead.');
    });
  return (
    <>
      <Button icon="upload" onClick={open}>
        Share a picture
      </Button>
      {picture && (
        <Sheet title="The result as a picture" onClose={() => setPicture(undefined)}>
          <img class="ending-picture" src={picture.url} alt={`${outcome.headline}. ${outcome.text}`} />
          <p class="hint">On a phone you can also press and hold it, to copy or send it.</p>
          {mayShare && (
            <Button kind="primary" onClick={share}>
              Share
            </Button>
          )}
          <Button
            kind={mayShare ? undefined : 'primary'}
            icon="download"
            onClick={() => saveFile(picture.file.name, picture.file, picture.file.type)}
          >
            Save the picture
          </Button>
        </Sheet>
      )}
    </>
  );
}
