import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { nameOf, type Character } from '../../rules/character';
import { totalOf } from '../../rules/check';
import { strikeOf } from '../../rules/gear';
import { judge } from '../../rules/judge';
import { rulesOf } from '../../rules/versions';
import { mostArmorCanTake } from '../../rules/vitals';
import type { RollEntry } from '../../save/log';
import { applyDamage, applyHealing, dealDamage } from '../../store/aftermath';
import { roll } from '../../store/rolling';
import { openDialog } from '../../store/screen';
import { useSavedOpponent } from '../../store/table';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { CharacterItems } from '../common/CharacterItems';

export interface EntryProps {
  character: Character;
  entry: RollEntry;
}

const likeliestPatient = (healer: Character, opponent: Character | undefined): Character | undefined =>
  [opponent, healer].find((each) => each?.role === healer.role && each.health.current < each.health.max);

/** Hands the wounds or healing just rolled to the likeliest target, or to anyone saved. */
function Deliver({ character, entry }: EntryProps): ReactElement {
  const opponent = useSavedOpponent(character);
  const amount = totalOf(entry.roll.own);
  const heals = entry.roll.causes === 'healing';
  const likeliest = heals ? likeliestPatient(character, opponent) : opponent;

  function giveTo(target: Character): void {
    const delivery = { actorId: character.id, target, entryId: entry.id };
    if (heals) applyHealing(delivery, amount);
    else if (mostArmorCanTake(target, amount) === 0) applyDamage(delivery, amount, 0);
    else openDialog({ kind: 'takeDamage', targetId: target.id, amount, entryId: entry.id });
  }

  return (
    <>
      {likeliest && (
        <Button look="primary" data-key="y" onClick={() => giveTo(likeliest)}>
          {heals ? 'Heal' : 'Apply to'} {nameOf(likeliest, 18)}
        </Button>
      )}
      <Menu label={likeliest ? 'Someone else' : 'Apply to someone'} icon={ChevronDown} iconOnly={!!likeliest}>
        <CharacterItems filter={(each) => each.rules === character.rules} onPick={giveTo} />
      </Menu>
    </>
  );
}

/** The next thing that the rules call for after a roll. */
export function Offers({ character, entry }: EntryProps): ReactNode {
  const { code, spell, causes, appliedTo, refunded, own } = entry.roll;
  const verdict = judge(entry.roll);
  const failed = verdict?.outcome === 'failure';

  if (refunded) return <p className="caption self-center">Its Akasha was taken back.</p>;
  if (appliedTo) return !causes && <p className="caption self-center">The hit is taken.</p>;
  if (causes) return totalOf(own) > 0 && <Deliver character={character} entry={entry} />;
  if (spell && failed) return <p className="caption self-center">Resisted. The {spell.akasha} Akasha is gone.</p>;
  if (spell) {
    return (
      <Button
        look={verdict ? 'primary' : 'plain'}
        data-key="y"
        onClick={() => roll({ kind: 'spellDice', spell, paid: true })}
      >
        {verdict ? 'Roll' : 'If it takes hold, roll'} {spell.akasha}d6 {spell.causes}
      </Button>
    );
  }
  if (code === 'physicalAttack' && verdict && !failed) {
    const talent = rulesOf(character).talent?.(character);
    return (
      <>
        <Button look="primary" data-key="y" className="max-w-full" onClick={() => dealDamage(character)}>
          <span className="truncate">Roll damage {strikeOf(character).damage}</span>
        </Button>
        {talent?.buys === 'damage' && character.akasha.current > 0 && (
          <Button onClick={() => openDialog('talent')}>With {talent.name}</Button>
        )}
      </>
    );
  }
  const isHit = failed && (code === 'physicalDefense' || code === 'magicalDefense');
  return (
    isHit && (
      <Button
        look="primary"
        data-key="y"
        onClick={() => openDialog({ kind: 'takeDamage', targetId: character.id, entryId: entry.id })}
      >
        Take the hit
      </Button>
    )
  );
}
