import { Link, UserPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Character, RulesId } from '../../../rules/character/character';
import { exampleHeroes } from '../../../rules/examples/heroes';
import { useStore } from '../../../store/context';
import { newHero } from '../../../store/records/roster';
import { openDialog, showCharacter } from '../../../store/screen/screen';
import { Button } from '../../../ui/Button';

/** The example heroes, for a browser that has no hero of its own. One who is here already is not offered twice. */
export function exampleHeroesFor(rules: RulesId, saved: readonly Character[]): Character[] {
  if (saved.some(({ role, example }) => role === 'hero' && !example)) return [];
  return exampleHeroes(rules).filter(({ name }) => !saved.some((each) => each.name === name && each.rules === rules));
}

interface Props {
  rules: RulesId;
  /** Seats these heroes, with whoever is ticked, or gives the reason why not. */
  seat: (heroes: Character[]) => string | undefined;
}

/** Ways to a hero who is not in this browser yet. */
export function HeroSources({ rules, seat }: Props): ReactElement {
  const store = useStore();

  function create(): void {
    const hero = newHero(store, rules);
    if (!seat([hero])) showCharacter(store, hero.id, 'edit');
  }

  return (
    <div className="flex flex-wrap gap-2 border-t pt-2">
      <Button icon={Link} onClick={() => seat([]) ?? openDialog(store, 'pasteLink')}>
        Paste players’ links
      </Button>
      <Button icon={UserPlus} onClick={create}>
        New hero
      </Button>
    </div>
  );
}
