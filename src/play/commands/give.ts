import { MAX_LIST_LENGTH, nameOf, withEntry, withoutEntry, type Character } from '../../rules/character/character';
import { withActionsLinked } from '../../rules/character/gear';
import { COINS, COUNT } from '../../rules/numbers';
import { folded, withCommas } from '../../rules/text';
import type { GiveCommand } from './command';
import { insist, type Draft } from './draft';

function handOver(draft: Draft, giver: Character, taker: Character, id: string, count: number): void {
  const item = insist(
    giver.items.find((each) => each.id === id),
    `${nameOf(giver)} no longer has that item.`,
  );
  insist(count <= item.count, `${nameOf(giver)} has only ${item.count} of ${nameOf(item)}.`);
  const isAll = count === item.count;
  draft.change(giver.id, (each) => ({
    ...each,
    items: isAll ? withoutEntry(each.items, id) : withEntry(each.items, id, { count: item.count - count }),
  }));
  draft.change(taker.id, (each) => {
    const like = each.items.find(
      ({ name, description }) =>
        folded(name) === folded(item.name) && (!item.description || description === item.description),
    );
    const hasRoom = like ? like.count + count <= COUNT.max : each.items.length < MAX_LIST_LENGTH;
    insist(hasRoom, `${nameOf(taker)} has no room for ${nameOf(item)}.`);
    const items = like
      ? withEntry(each.items, like.id, { count: like.count + count })
      : [...each.items, { ...item, id: draft.chance.stamp().id, count }];
    return withActionsLinked({ ...each, items });
  });
}

export function give(draft: Draft, command: GiveCommand): void {
  const [giver, taker] = [draft.sheet(command.actor), draft.sheet(command.targets[0])];
  insist(giver.id !== taker.id, 'Pick someone else.');
  for (const coin of ['gold', 'silver'] as const) {
    const amount = command[coin];
    insist(amount <= giver[coin], `${nameOf(giver)} has only ${withCommas(giver[coin])} ${coin}.`);
    insist(taker[coin] + amount <= COINS.max, `${nameOf(taker)} cannot hold that much ${coin}.`);
    draft.change(giver.id, (each) => ({ ...each, [coin]: each[coin] - amount }));
    draft.change(taker.id, (each) => ({ ...each, [coin]: each[coin] + amount }));
  }
  for (const [id, count] of Object.entries(command.items)) if (count > 0) handOver(draft, giver, taker, id, count);
  insist(draft.consequences().length > 0, 'Pick something to give.');
  draft.tell({ type: 'give' }, { actor: giver, targets: [taker] });
}
