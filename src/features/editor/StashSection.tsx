import { PackagePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { withCommas } from '../../rules/text';
import { useStore, useTable } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Section } from '../../ui/Section';
import type { CharacterProps } from '../common/character/props';
import { useStash } from '../common/goods/stash';
import { StashList } from '../common/goods/StashList';

/** The party's stash, for a hero who has one within reach. */
export function StashSection({ character: { id } }: CharacterProps): ReactNode {
  const [store, stash] = [useStore(), useStash(id)];
  const isCutOff = useTable(({ seat }) => seat?.heroId === id && seat.status !== 'connected');
  if (!stash) return null;
  const putIn = (
    <Button
      icon={PackagePlus}
      onClick={() => openDialog(store, { kind: 'stash', way: 'in', characterId: id, partyId: stash.party })}
    >
      Put in
    </Button>
  );
  return (
    <Section
      isRegion
      title="Stash"
      hint={isCutOff ? 'As it was last seen. Nothing moves until you are connected again.' : 'What the party shares.'}
      action={putIn}
    >
      {stash.unsent > 0 && (
        <p className="text-sm text-accent">
          {`These are the first ${stash.things.length} of ${withCommas(stash.things.length + stash.unsent)} things. Ask the GM for the others.`}
        </p>
      )}
      <StashList stash={stash} heroId={id} className="max-h-96 overflow-y-auto" />
    </Section>
  );
}
