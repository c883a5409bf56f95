import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { EXAMPLES } from '../../rules/examples/examples';
import { canOppose } from '../../rules/checks/opponent';
import { useStore } from '../../store/context';
import { pickOpponent, typeOpponent } from '../../store/play/next-roll';
import { addExample } from '../../store/records/roster';
import { openDialog } from '../../store/screen/screen';
import { MenuHeading, MenuItem } from '../../ui/Menu';
import { CharacterItems } from '../common/character/CharacterItems';
import type { CharacterProps } from '../common/character/props';

export function OpponentItems({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const foes = EXAMPLES[character.rules]().filter(({ role }) => role === 'foe');
  return (
    <>
      <MenuItem icon={X} onClick={() => typeOpponent(store, '')}>
        No opponent
      </MenuItem>
      <MenuItem icon={Plus} onClick={() => openDialog(store, 'newFoe')}>
        New foe
      </MenuItem>
      <CharacterItems filter={(other) => canOppose(character, other)} onPick={(other) => pickOpponent(store, other)} />
      <MenuHeading>Add an example foe</MenuHeading>
      {foes.map((foe) => (
        <MenuItem key={foe.name} icon={Plus} onClick={() => pickOpponent(store, addExample(store, foe))}>
          {foe.name}
        </MenuItem>
      ))}
    </>
  );
}
