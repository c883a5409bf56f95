import type { ReactElement } from 'react';
import type { Find } from '../../play/encounter/spoils';
import { STASH } from '../../play/party/loot';
import { nameOf, type Character } from '../../rules/character/character';
import { Select } from '../../ui/Select';
import { namesApart } from '../common/character/namesakes';
import { AmountField } from '../common/forms/fields';
import { ThingName } from '../common/goods/ThingName';

export const LEFT = '';
export const SHARED = ':shared';

/** Who gets a find, and how many of it. */
export interface Allotment {
  to: string;
  count: number;
}

interface Props {
  title: string;
  finds: Find[];
  heroes: readonly Character[];
  hasStash: boolean;
  allotmentOf: (find: Find) => Allotment;
  onAllot: (find: Find, allotment: Allotment) => void;
}

/** Things to loot, each with whom it goes to. */
export function FindRows({ title, finds, heroes, hasStash, allotmentOf, onAllot }: Props): ReactElement | false {
  const nameApart = namesApart(heroes);
  return (
    finds.length > 0 && (
      <div>
        <h4 className="caption">{title}</h4>
        <ul>
          {finds.map((find) => {
            const { to, count } = allotmentOf(find);
            return (
              <li key={find.key} className="field-row min-h-10 items-center justify-end border-t py-0.5">
                <ThingName thing={find} />
                {find.count > 1 && to !== LEFT && (
                  <AmountField
                    hideLabel
                    label={`How many of ${nameOf(find)}`}
                    className="w-12"
                    range={{ min: 1, max: find.count }}
                    value={count}
                    onValue={(some) => onAllot(find, { to, count: some })}
                  />
                )}
                <Select<string>
                  hideLabel
                  label={`${nameOf(find)} goes to`}
                  className="w-36"
                  value={to}
                  options={[
                    ...heroes.map((each) => [each.id, nameApart(each)] as const),
                    ...(find.count > 1 && heroes.length > 1 ? [[SHARED, 'Share out'] as const] : []),
                    ...(hasStash ? [[STASH, 'The stash'] as const] : []),
                    [LEFT, 'Leave it'],
                  ]}
                  onValue={(taker) => onAllot(find, { to: taker, count })}
                />
              </li>
            );
          })}
        </ul>
      </div>
    )
  );
}
