import type { ReactElement } from 'react';
import { useSettings, useStore } from '../../store/context';
import { changeSettings } from '../../store/screen/settings';
import { commandKey } from '../../ui/CopyButton';
import { Toggle } from '../../ui/Toggle';
import { AppDialog } from '../common/forms/AppDialog';
import { SHORTCUTS } from '../common/shortcuts';

const shown = (keys: string[]): string => (keys.length > 3 ? `${keys[0]}–${keys.length}` : keys.join(' '));

export function KeysDialog(): ReactElement {
  const store = useStore();
  const shortcuts = useSettings((state) => state.shortcuts);
  const rows = [
    ...Object.values(SHORTCUTS),
    { group: SHORTCUTS.help.group, keys: ['Esc'], does: 'Leave a field or a dialog' },
    { group: SHORTCUTS.help.group, keys: [commandKey(), 'Z'], does: 'Undo; with Shift, redo' },
  ];
  return (
    <AppDialog title="Keyboard shortcuts" width="wide">
      <Toggle checked={shortcuts} onValue={(on) => changeSettings(store, { shortcuts: on })}>
        Use single-key shortcuts
      </Toggle>
      <div className="gap-8 sm:columns-2 lg:columns-3">
        {[...new Set(rows.map(({ group }) => group))].map((heading) => (
          <section key={heading} className="mb-3 break-inside-avoid">
            <h3 className="heading mb-1 text-accent">{heading}</h3>
            <dl>
              {rows
                .filter(({ group }) => group === heading)
                .map(({ keys, does }) => (
                  <div key={does} className="flex items-center gap-3 border-t py-1 text-sm">
                    <dt className="w-16 shrink-0">
                      <kbd className="text-ink">{shown(keys)}</kbd>
                    </dt>
                    <dd>{does}</dd>
                  </div>
                ))}
            </dl>
          </section>
        ))}
      </div>
    </AppDialog>
  );
}
