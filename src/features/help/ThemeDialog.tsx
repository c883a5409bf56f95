import type { ReactElement } from 'react';
import { useSettings, useStore } from '../../store/context';
import { changeSettings } from '../../store/screen/settings';
import { Choice } from '../../ui/Choice';
import { AppDialog } from '../common/forms/AppDialog';

export function ThemeDialog(): ReactElement {
  const store = useStore();
  const theme = useSettings((state) => state.theme);
  return (
    <AppDialog title="Theme">
      <Choice
        label="Colours"
        value={theme}
        options={[
          ['system', 'Follow the system'],
          ['dark', 'Dark'],
          ['light', 'Light'],
        ]}
        onValue={(chosen) => changeSettings(store, { theme: chosen })}
      />
    </AppDialog>
  );
}
