import { dequal } from 'dequal/lite';
import { tagOf } from '../../play/lineage';
import { consequenceOf } from '../../play/log/consequence';
import { participantOf, type EventEntry } from '../../play/log/entry';
import { withChange, withNote, type Change } from '../../play/merge/change';
import { seenIn, type Marked } from '../../play/merge/marks';
import { withGoodsIn, type Owner } from '../../play/party/doubles';
import { partyWith } from '../../play/party/party';
import { timesNoted } from '../../play/party/returns';
import type { Goods } from '../../rules/character/goods';
import type { Replay } from '../state/history';
import type { Store } from '../store';
import { publish } from '../sync/saved';
import { putBack, write } from './commit';
import { remember, type NewStep } from './history';

/** What was taken away from one record, and why. */
export interface Loss {
  ownerId: string;
  goods: Goods;
  why: string;
}

/** Changes to the goods of several records, which become one step. */
export class Handover {
  readonly losses: Loss[] = [];
  /** The words for what has been given back again. */
  readonly refunds: string[] = [];
  private readonly before = new Map<string, Owner>();
  private readonly entries: EventEntry[] = [];
  private readonly accounted: { ownerId: string; name: string; count: number }[] = [];

  /** For each record that has a note, a writer that made one. */
  private readonly noters = new Map<string, string>();

  constructor(private readonly store: Store) {}

  marked(id: string): Marked<Owner> | undefined {
    return this.store.repository.marked(id);
  }

  /** Gives a record other goods, and says why. `lost` is what that takes away. */
  set(owner: Owner, goods: Goods, why: string, lost?: Goods): void {
    write(this.store, [{ before: owner, after: withGoodsIn(owner, goods) }], []);
    this.tell(owner, why, lost);
  }

  /** Says in a record's log why it is no longer as `owner` has it. A hero's party is told too. */
  tell(owner: Owner, why: string, lost?: Goods): void {
    const { id } = owner;
    const after = this.marked(id)?.record ?? owner;
    if (!this.before.has(id)) this.before.set(id, owner);
    const party = 'stash' in owner ? id : partyWith(id, this.store.repository.parties.records)?.id;
    const consequence = 'role' in owner && 'role' in after && consequenceOf(owner, after);
    this.entries.push({
      ...this.store.chance.stamp(),
      kind: 'event',
      who: [...new Set([id, party ?? id])],
      ...(party && { party }),
      targets: 'role' in owner ? [participantOf(owner)] : [],
      deed: { type: 'loot', name: why },
      consequences: consequence ? [consequence] : [],
    });
    if (lost) this.losses.push({ ownerId: id, goods: lost, why });
  }

  /**
   * Notes `count` under a name in a record's marks, and leaves it with `left` if that is given. The writer is named after
   * this, so it counts once however many devices do the same.
   */
  note(owner: Marked<Owner>, name: string, count: number, left?: Goods): void {
    const { record } = owner;
    const author = { writer: `r${tagOf([name, timesNoted(name, owner), count, !left].join())}`, now: 0, isOnce: true };
    const change = { before: record, after: left ? withGoodsIn(record, left) : record };
    const edit = (current = owner): Marked<Owner> =>
      author.writer in seenIn(current.marks)
        ? current
        : withNote(withChange(current, change, author), author, ({ returned }) => ({
            returned: { ...returned, [author.writer]: [name, count] },
          }));
    this.store.repository.apply([{ record, edit }]);
    this.noters.set(record.id, author.writer);
  }

  /** A note that stands for goods which have moved in this step, and so is taken back with it. */
  account(owner: Marked<Owner>, name: string, count: number, left?: Goods): void {
    this.note(owner, name, count, left);
    this.accounted.push({ ownerId: owner.record.id, name, count });
  }

  /**
   * Keeps the notes in step with an undo or a redo. A gift whose return is undone is owed again. An undo of the import
   * before it wipes the notes, and its redo does not bring them back, so the redo of this step does. Otherwise another
   * device's taking back of the same gift would count as well.
   */
  private replayNotes(type: Replay, left: readonly Marked<Owner>[]): void {
    const wiped = left.filter(({ record }) => {
      const now = this.marked(record.id);
      return !!now && !((this.noters.get(record.id) ?? '') in seenIn(now.marks)) && dequal(now.record, record);
    });
    for (const { record, marks } of wiped) putBack(this.store, record, marks);
    for (const { ownerId, name, count } of this.accounted) {
      const owner = wiped.every(({ record }) => record.id !== ownerId) && this.marked(ownerId);
      if (owner) this.note(owner, name, type === 'undone' ? -count : count);
    }
  }

  commit(label: string, onUndo?: () => void): void {
    const all = [...this.before].map(([id, before]) => ({ before, after: this.marked(id)?.record ?? before }));
    const having = <T extends Owner>(key: string): Change<T>[] =>
      all.filter(({ after }) => key in after) as Change<T>[];
    const left = [...this.noters.keys()].flatMap((id) => this.marked(id) ?? []);
    const step: NewStep = {
      label,
      ...{ characters: having('role'), parties: having('stash'), encounters: having('loot') },
      entries: this.entries.map((after) => ({ before: { ...after, undone: true }, after })),
      keepsView: true,
      onReplay: (type) => {
        this.replayNotes(type, left);
        if (type === 'undone') onUndo?.();
      },
    };
    write(this.store, [], this.entries);
    if (all.length > 0) remember(this.store, step);
    publish(this.store);
  }
}
