import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { planRoll, type Rollable } from '../../play/plan';
import { nameOf, type Skill } from '../../rules/character/character';
import { describeSkill, isRolled } from '../../rules/character/skill';
import { chanceToWin } from '../../rules/checks/odds';
import { formatPool } from '../../rules/dice/pool';
import { counted, dotted, shorten } from '../../rules/text';
import { useSetup, useStore } from '../../store/context';
import { roll } from '../../store/play/rolling';
import { Menu, MenuItem } from '../../ui/Menu';
import { Name } from '../common/character/Name';
import type { CharacterProps, Figures } from '../common/character/props';
import { rollsOnClick } from '../common/dice/rolls-on-click';

/** A list that needs the menu anyway shows fewer buttons, to leave room for the pack. */
const ON_SHOW = { most: 4, besideMenu: 2 };

function figuresOf(
  skill: Skill,
  { character, setup }: Figures,
): { intent: Rollable; pool: string; chance?: string | undefined } {
  const intent: Rollable = { kind: 'skill', skill };
  const { check } = planRoll(intent, character, setup);
  return { intent, pool: formatPool(check.own.terms), chance: chanceToWin(check) };
}

/** It is drawn only while its menu is open. */
function Others({ skills, ...figures }: Figures & { skills: Skill[] }): ReactElement[] {
  const store = useStore();
  return skills.map((skill) => {
    const { intent, pool, chance } = figuresOf(skill, figures);
    return (
      <MenuItem key={skill.id} note={dotted(pool, chance)} onClick={() => roll(store, figures.character.id, intent)}>
        <span className="sr-only">Roll</span> <Name of={skill} />
      </MenuItem>
    );
  });
}

/** The skills that name a roll: the first as buttons, and the rest one click away. */
export function SkillButtons({ character }: CharacterProps): ReactElement {
  const setup = useSetup(character);
  const store = useStore();
  const skills = character.skills.filter(isRolled);
  const onShow = skills.length > ON_SHOW.most ? ON_SHOW.besideMenu : ON_SHOW.most;
  return (
    <div role="group" aria-label="Skills" className="contents">
      {skills.slice(0, onShow).map((skill) => {
        const { intent, pool, chance } = figuresOf(skill, { character, setup });
        return (
          <button
            key={skill.id}
            type="button"
            aria-label={[`Roll ${nameOf(skill)}`, pool, chance && `${chance} to win`].filter(Boolean).join(', ')}
            title={dotted(describeSkill(setup.rules, skill), shorten(skill.text, 300))}
            className="button max-w-full bg-card"
            {...rollsOnClick(store, character.id, intent)}
          >
            <Name of={skill} className="wraps font-semibold" /> <b className="text-accent">{pool}</b>{' '}
            {chance && <span className="caption">{chance}</span>}
          </button>
        );
      })}
      {skills.length > onShow && (
        <Menu label={counted(skills.length - onShow, 'more skill')} icon={ChevronDown}>
          <Others skills={skills.slice(onShow)} character={character} setup={setup} />
        </Menu>
      )}
    </div>
  );
}
