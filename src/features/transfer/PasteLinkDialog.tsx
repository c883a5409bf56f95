import { useState, type ReactElement } from 'react';
import { useStore } from '../../store/context';
import { offerLink } from '../../store/files/importing';
import { Button } from '../../ui/Button';
import { Labelled } from '../../ui/Labelled';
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
          <input
            {...control}
            data-autofocus
            autoComplete="off"
            className="input"
            value={link}
            onChange={({ target }) => setLink(target.value)}
          />
        )}
      </Labelled>
      <p className="caption">A link from any address works here, even one that opens only on the sender’s computer.</p>
    </AppDialog>
  );
}
