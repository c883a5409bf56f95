import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { canOppose } from '../../rules/checks/opponent';
import { describeExampleFoe, exampleFoes } from '../../rules/examples/foes';
import { useCompany, useStore } from '../../store/context';
import { pickOpponent, typeOpponent } from '../../store/play/next-roll';
import { addExample } from '../../store/records/roster';
import { openDialog } from '../../store/screen/screen';
import { MenuHeading, MenuItem } from '../../ui/Menu';
import { CharacterItems } from '../common/character/CharacterItems';
import type { CharacterProps } from '../common/character/props';

export function OpponentItems({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const company = useCompany();

  return (
    <>
      <MenuItem icon={X} onClick={() => typeOpponent(store, '')}>
        No opponent
      </MenuItem>
      <MenuItem icon={Plus} onClick={() => openDialog(store, 'newFoe')}>
        New foe
      </MenuItem>
      <CharacterItems
        among={[...company.values()]}
        filter={(other) => canOppose(character, other)}
        onPick={(other) => pickOpponent(store, other)}
      />
      <MenuHeading>Add an example foe (ours, not the game’s)</MenuHeading>
      {exampleFoes(character.rules).map((foe) => (
        <MenuItem
          key={foe.name}
          icon={Plus}
          note={describeExampleFoe(foe)}
          onClick={() => pickOpponent(store, addExample(store, foe))}
        >
          {foe.name}
        </MenuItem>
      ))}
    </>
  );
}
