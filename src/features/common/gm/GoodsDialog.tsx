import { Check, Pencil, Plus, Trash2 } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { Encounter } from '../../../play/encounter/encounter';
import type { Party } from '../../../play/party/party';
import { MAX_LIST_LENGTH, nameOf } from '../../../rules/character/character';
import { COIN_NAMES } from '../../../rules/character/coins';
import { takeThing, withStocked, type Goods } from '../../../rules/character/goods';
import { gapInUse, keyOf, thingsIn, type Thing } from '../../../rules/character/things';
import { COINS, COUNT } from '../../../rules/numbers';
import { capitalize, withCommas } from '../../../rules/text';
import { rulesOf } from '../../../rules/versions/versions';
import { useStore } from '../../../store/context';
import { editEncounter } from '../../../store/records/edits';
import { editParty } from '../../../store/records/parties';
import { toast } from '../../../store/screen/notices';
import { closeDialog } from '../../../store/screen/screen';
import type { Step } from '../../../store/state/history';
import { Button } from '../../../ui/Button';
import { Name } from '../character/Name';
import { AppDialog } from '../forms/AppDialog';
import { CountField } from '../forms/fields';
import { formFor, goodsFrom, NO_THING, withThingChanged } from '../goods/new-thing';
import { NewThingFields } from '../goods/NewThingFields';
import { ThingName } from '../goods/ThingName';

const FULL = `There is no room for it: a list holds ${MAX_LIST_LENGTH}, and a line ${withCommas(COUNT.max)} of an item.`;

/** Where the GM stocks an encounter's loot or a party's stash. */
export function GoodsDialog({ record }: { record: Encounter | Party }): ReactElement {
  const store = useStore();
  const [thing, setThing] = useState(NO_THING);
  const form = useRef<HTMLDivElement>(null);
  const [place, goods] = 'loot' in record ? ['loot', record.loot] : ['stash', record.stash];
  const rules = rulesOf(record);
  const things = thingsIn(goods, rules);

  const change = (label: string, edit: (now: Goods) => Goods | undefined, burst?: object): Step | undefined =>
    'loot' in record
      ? editEncounter(store, record.id, label, (each) => ({ ...each, loot: edit(each.loot) ?? each.loot }), burst)
      : editParty(store, record.id, label, (each) => ({ ...each, stash: edit(each.stash) ?? each.stash }), burst);

  const isChanging = thing.id !== undefined;
  const focusForm = (): void => form.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
  const clearForm = (): void => setThing({ ...NO_THING, list: thing.list });
  const isInForm = ({ list, id }: Thing): boolean => list === thing.list && id === thing.id;

  function saveChanges(): false | string {
    if (!things.some(isInForm)) return `That is no longer in the ${place}.`;
    change(`change ${nameOf(thing)}`, (now) => withThingChanged(now, thing, store.world.newId()));
    return false;
  }

  /** Adds or saves what has been typed, and says whether the form is now empty. */
  function add(): boolean {
    if (!thing.name && !isChanging) return true;
    const label = `add ${nameOf(thing)} to the ${place}`;
    const problem =
      (thing.list === 'items' && thing.use && gapInUse(thing.use)) ||
      (isChanging
        ? saveChanges()
        : !change(label, (now) => withStocked(now, goodsFrom(thing), () => store.world.newId())) && FULL);
    if (problem) toast(store, problem);
    else clearForm();
    return !problem;
  }

  return (
    <AppDialog
      title={capitalize(place)}
      about={<Name of={record} />}
      width="wide"
      isUnsaved={!!thing.name}
      onSubmit={() => add() && focusForm()}
      footer={
        <>
          <p className="caption mr-auto grow basis-60">
            {place === 'loot'
              ? 'End fight offers this, and what the fallen foes carried. Players see none of it before.'
              : 'Seated players see this, and put in and take out from Gear & notes.'}
          </p>
          <Button
            look="primary"
            onClick={({ currentTarget }) => currentTarget.form?.reportValidity() && add() && closeDialog(store)}
          >
            Done
          </Button>
        </>
      }
    >
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-4 md:grid-cols-2">
        <div ref={form} className="panel grid grid-cols-1 gap-2">
          <NewThingFields rules={rules} thing={thing} onThing={setThing} />
          <div className="mt-1 flex justify-end gap-2">
            {isChanging && (
              <Button look="quiet" onClick={() => (clearForm(), focusForm())}>
                Cancel
              </Button>
            )}
            <Button type="submit" icon={isChanging ? Check : Plus}>
              {isChanging ? 'Save changes' : `Add to the ${place}`}
            </Button>
          </div>
        </div>
        <div className="grid grid-cols-1 gap-2 md:order-first">
          <div data-app-undo className="grid grid-cols-2 items-start gap-3">
            {COIN_NAMES.map((coin) => (
              <CountField
                key={coin}
                label={capitalize(coin)}
                range={COINS}
                value={goods[coin]}
                onValue={(count, burst) =>
                  change(`change the ${place}’s ${coin}`, (now) => ({ ...now, [coin]: count }), burst)
                }
              />
            ))}
          </div>
          {things.length === 0 && <p className="caption">No weapon, armor or item yet.</p>}
          <ul className="empty:hidden">
            {things.map((each) => (
              <li key={keyOf(each)} className="flex min-h-10 items-center gap-2 border-t first:border-t-0">
                <ThingName thing={each} />
                <Button
                  look="quiet"
                  icon={Pencil}
                  iconOnly
                  aria-pressed={isInForm(each)}
                  onClick={({ currentTarget }) => {
                    if (!isInForm(each) && currentTarget.form?.reportValidity() && add())
                      setThing(formFor(goods, each));
                    focusForm();
                  }}
                >{`Change ${nameOf(each)}`}</Button>
                <Button
                  look="quiet"
                  icon={Trash2}
                  iconOnly
                  onClick={() => {
                    if (isInForm(each)) clearForm();
                    toast(
                      store,
                      `Removed: ${nameOf(each)}`,
                      change(`remove ${nameOf(each)}`, (now) => takeThing(now, each)?.left),
                    );
                  }}
                >{`Remove ${nameOf(each)}`}</Button>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </AppDialog>
  );
}
