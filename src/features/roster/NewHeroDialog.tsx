import type { ReactElement } from 'react';
import { AppDialog } from '../common/forms/AppDialog';
import { VersionCards } from './VersionCards';

export const NewHeroDialog = (): ReactElement => (
  <AppDialog title="Which rules does your table play?" width="wide">
    <VersionCards />
  </AppDialog>
);
