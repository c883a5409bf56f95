import { HandHeart, HeartPlus, HeartPulse, Sword, Tag } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Payload } from '../../../play/log/entry';
import type { Character } from '../../../rules/character/character';
import { isBleeding } from '../../../rules/character/vitals';
import { useStore } from '../../../store/context';
import { perform } from '../../../store/play/commands';
import { openDialog } from '../../../store/screen/screen';
import { MenuItem } from '../../../ui/Menu';

/** What the GM can do to anyone's Health and conditions, from the menu of their row. */
export function HarmItems({ id, sheet }: { id: string; sheet: Character }): ReactElement {
  const store = useStore();
  const opens = (kind: Payload['kind']) => () => openDialog(store, { kind: 'gm', for: kind, targets: [id] });
  return (
    <>
      <MenuItem icon={Sword} onClick={opens('wounds')}>
        Wound
      </MenuItem>
      <MenuItem icon={HeartPlus} onClick={opens('healing')}>
        Heal
      </MenuItem>
      <MenuItem icon={Tag} onClick={opens('effect')}>
        Add a condition
      </MenuItem>
      {isBleeding(sheet) && (
        <MenuItem
          icon={HandHeart}
          note="paid elsewhere"
          onClick={() => perform(store, { kind: 'stabilize', targets: [id] })}
        >
          Stabilize
        </MenuItem>
      )}
      {sheet.fate === 'dead' && (
        <MenuItem icon={HeartPulse} onClick={() => perform(store, { kind: 'revive', actor: id })}>
          Not dead after all
        </MenuItem>
      )}
    </>
  );
}
