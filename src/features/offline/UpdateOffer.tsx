import type { ReactNode } from 'react';
import { useSaved } from '../../store/context';
import { hasUnsavedWork } from '../../store/sync/saved';
import { Banner } from '../../ui/Banner';
import { Button } from '../../ui/Button';
import { useOffline } from './worker';

export function UpdateOffer(): ReactNode {
  const update = useOffline((state) => state.update);
  // Reloading would lose whatever could not be saved.
  const failure = useSaved(hasUnsavedWork);
  if (!update || failure) return null;
  return (
    <Banner
      action={<Button onClick={update}>Update now</Button>}
      onDismiss={() => useOffline.setState({ update: undefined })}
    >
      A new version of the sheet is ready. Updating reloads the page and keeps your characters.
    </Banner>
  );
}
