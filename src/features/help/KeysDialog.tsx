import type { ReactElement } from 'react';
import { changeSettings, useSettings } from '../../store/settings';
import { Toggle } from '../../ui/Toggle';
import { AppDialog } from '../common/AppDialog';

const GROUPS: Record<string, [keys: string, does: string][]> = {
  Rolling: [
    ['1–8', 'Roll a code'],
    ['Shift 1–8', 'Roll a characteristic'],
    ['R', 'Repeat the last roll'],
    ['X', 'Other roll'],
    ['O', 'Type the opponent'],
    ['F', 'Pick or make a foe'],
    ['M', 'Type the modifier'],
  ],
  'After a roll': [
    ['G', 'Type the GM’s total'],
    ['A', 'Adjust the roll'],
    ['K', 'Spend karma on it'],
    ['Y', 'Accept what it offers, such as damage'],
  ],
  Fighting: [
    ['D', 'Deal damage'],
    ['T', 'Take damage'],
    ['S', 'Talent, or spend Akasha'],
    ['H', 'Type Health'],
    ['B', 'Bonuses and effects'],
  ],
  'Getting around': [
    ['P', 'Play'],
    ['N', 'Gear and notes'],
    ['E', 'Edit'],
    ['C', 'Characters'],
    ['Esc', 'Leave a field or a dialog'],
    ['Ctrl Z', 'Undo; with Shift, redo'],
    ['?', 'This list'],
  ],
};

export function KeysDialog(): ReactElement {
  const shortcuts = useSettings((state) => state.shortcuts);
  return (
    <AppDialog title="Keyboard shortcuts" width="medium">
      <Toggle checked={shortcuts} onValue={(on) => changeSettings({ shortcuts: on })}>
        Use single-key shortcuts
      </Toggle>
      <div className="gap-8 sm:columns-2">
        {Object.entries(GROUPS).map(([heading, rows]) => (
          <section key={heading} className="mb-3 break-inside-avoid">
            <h3 className="heading mb-1 text-accent">{heading}</h3>
            <dl>
              {rows.map(([keys, does]) => (
                <div key={keys} className="flex items-center gap-3 border-t py-1 text-sm">
                  <dt className="w-16 shrink-0">
                    <kbd className="text-ink">{keys}</kbd>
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
