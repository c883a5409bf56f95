import { useState, type ReactElement } from 'react';
import { useStore } from '../../store/context';
import { offerLink } from '../../store/files/importing';
import { Button } from '../../ui/Button';
import { Labelled } from '../../ui/Labelled';
import { keyPressed } from '../../ui/typing';
import { AppDialog } from '../common/forms/AppDialog';

export function PasteLinkDialog(): ReactElement {
  const store = useStore();
  const [link, setLink] = useState('');
  const [error, setError] = useState<string>();
  return (
    <AppDialog
      title="Paste a link"
      onSubmit={async () => setError(await offerLink(store, link))}
      footer={
        <Button type="submit" look="primary">
          Show the character
        </Button>
      }
    >
      <Labelled label="Link or code" error={error}>
        {(control) => (
          <textarea
            {...control}
            data-autofocus
            spellCheck={false}
            className="input h-24 text-xs break-all"
            value={link}
            onChange={({ target }) => setLink(target.value)}
            onKeyDown={(event) => {
              if (keyPressed(event) !== 'Enter' || event.shiftKey) return;
              event.preventDefault();
              event.currentTarget.form?.requestSubmit();
            }}
          />
        )}
      </Labelled>
      <p className="caption">
        Several links can be pasted at once, with other words between them. A link from any address works here, even one
        that opens only on the sender’s computer.
      </p>
    </AppDialog>
  );
}
