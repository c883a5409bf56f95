import { Hourglass, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { nameOf, withEntry, type Effect } from '../../rules/character/character';
import { conditionsOf, describeBonus, isTimed, withSign } from '../../rules/character/effects';
import { isBleeding } from '../../rules/character/vitals';
import { counted } from '../../rules/text';
import { rulesOf } from '../../rules/versions/versions';
import { useIsFighting, useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { edit } from '../../store/records/edits';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import { Menu } from '../../ui/Menu';
import { Toggle } from '../../ui/Toggle';
import { ConditionBadge } from '../common/character/ConditionBadge';
import { Name } from '../common/character/Name';
import type { CharacterProps } from '../common/character/props';
import { KarmaBonus } from '../common/dice/KarmaBonus';
import { keyed } from '../common/shortcuts';
import { sheetParts } from './parts';

const MOST_ON_SHOW = 3;
/** The bar's room for effects' names, and how much of it the choice of a karma bonus takes. */
const LETTERS = { inAll: 34, forKarma: 14 };

/** The first effects, as many as leave the bar on one line. */
function thoseOnShow(effects: Effect[], hasKarmaBonus: boolean): Effect[] {
  let letters = hasKarmaBonus ? LETTERS.forKarma : 0;
  return effects
    .slice(0, MOST_ON_SHOW)
    .filter((each, at) => (letters += nameOf(each).length) <= LETTERS.inAll || at === 0);
}

export function EffectsBar({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const { ConditionItems } = sheetParts.use();
  const { id, effects } = character;
  const isFighting = useIsFighting(id);
  const passing = [...conditionsOf(character), ...effects.filter(({ lasting, condition }) => !lasting && !condition)];
  const onShow = thoseOnShow(passing, rulesOf(character).maxKarmaBonus > 0);
  const hidden = passing.length - onShow.length;
  const turn = (effect: Effect, active: boolean): unknown =>
    edit(store, id, `switch ${nameOf(effect)} ${active ? 'on' : 'off'}`, (each) => ({
      ...each,
      effects: withEntry(each.effects, effect.id, { active }),
    }));

  return (
    <div className="flex items-center flex-wrap gap-1.5">
      {effects.some(isTimed) && !isBleeding(character) && !isFighting && (
        <Button icon={Hourglass} onClick={() => perform(store, { kind: 'passTurn', actor: id })}>
          A turn passes
        </Button>
      )}
      {onShow.map((effect) =>
        effect.condition ? (
          <ConditionBadge key={effect.id} bearer={character} effect={effect} />
        ) : (
          <Toggle
            key={effect.id}
            title={`${nameOf(effect)}: ${describeBonus(rulesOf(character), effect)}`}
            className="min-h-8 max-w-full rounded-lg border px-2.5 has-checked:border-accent"
            checked={effect.active}
            onValue={(active) => turn(effect, active)}
          >
            <Name of={effect} /> {withSign(effect.bonus)}
          </Toggle>
        ),
      )}
      <Menu label="Condition" aria-label="Add a condition" look="quiet" icon={Plus} ref={keyed('condition')}>
        {ConditionItems && <ConditionItems character={character} />}
      </Menu>
      <Button
        look="quiet"
        icon={Plus}
        ref={keyed('effects')}
        onClick={() => openDialog(store, { kind: 'effects', characterId: id })}
      >
        {hidden > 0 ? counted(hidden, 'more effect') : 'Bonuses and effects'}
      </Button>
      <KarmaBonus character={character} />
    </div>
  );
}
