import { Dices, Ellipsis, Gift, LockKeyhole, ScrollText, UserMinus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Character } from '../../rules/character/character';
import { useParty, useStore } from '../../store/context';
import { leaveParty, setPlayerRolls } from '../../store/records/parties';
import { openDialog, showCharacter } from '../../store/screen/screen';
import { Menu, MenuHeading, MenuItem } from '../../ui/Menu';
import { labelFor } from '../common/character/NumberedName';
import { HarmItems } from '../common/gm/HarmItems';

interface Props {
  partyId: string;
  hero: Character;
}

function Items({ partyId, hero }: Props): ReactNode {
  const [store, party] = [useStore(), useParty(partyId)];
  if (!party) return null;
  const playerRolls = party.playerRolls.includes(hero.id);
  const opens = (kind: 'item' | 'notes') => () => openDialog(store, { kind: 'gm', for: kind, targets: [hero.id] });
  return (
    <>
      <MenuItem icon={ScrollText} onClick={() => showCharacter(store, hero.id)}>
        Open the sheet
      </MenuItem>
      <MenuItem icon={LockKeyhole} onClick={opens('notes')}>
        Private notes
      </MenuItem>
      <HarmItems id={hero.id} sheet={hero} />
      <MenuItem icon={Gift} onClick={opens('item')}>
        Give an item
      </MenuItem>
      <MenuHeading>In this party</MenuHeading>
      <MenuItem
        icon={Dices}
        note={playerRolls ? 'on' : 'you type their totals'}
        onClick={() => setPlayerRolls(store, party, hero, !playerRolls)}
      >
        Player rolls
      </MenuItem>
      <MenuItem icon={UserMinus} onClick={() => leaveParty(store, partyId, hero)}>
        Take out of the party
      </MenuItem>
    </>
  );
}

export const HeroMenu = (props: Props): ReactElement => (
  <Menu label={`More for ${labelFor(props.hero)}`} icon={Ellipsis} iconOnly look="quiet">
    <Items {...props} />
  </Menu>
);
