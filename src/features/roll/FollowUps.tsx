import { Diff } from 'lucide-react';
import { Fragment, useLayoutEffect, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import type { AmendCommand } from '../../play/commands/command';
import type { RollEntry } from '../../play/log/entry';
import { groupOf, rootOf } from '../../play/log/log';
import { offersFor, REROLL_KARMA, type Offers } from '../../play/log/offers';
import { callsTotals, sheetIn, type Scene } from '../../play/scene';
import { nameOf } from '../../rules/character/character';
import { ANSWERS, type GmWord } from '../../rules/checks/check';
import { TIE_KARMA } from '../../rules/checks/opposed';
import { BONUS, parseWhole } from '../../rules/numbers';
import { capitalize } from '../../rules/text';
import { useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { requestRoll, rollOn } from '../../store/play/rolling';
import { openDialog } from '../../store/screen/screen';
import type { Store } from '../../store/store';
import { Button } from '../../ui/Button';
import { useEntry } from '../../ui/entry';
import { Labelled } from '../../ui/Labelled';
import { keyPressed } from '../../ui/typing';
import { controlOf, keyed, type ShortcutName } from '../common/shortcuts';
import { NextStep, PassTurn } from './NextStep';

interface NumberEntryProps extends Pick<ComponentProps<'input'>, 'placeholder' | 'autoFocus' | 'inputMode'> {
  label: string;
  shortcut: ShortcutName;
  onNumber: (value: number) => void;
}

function NumberEntry({ label, shortcut, onNumber, ...rest }: NumberEntryProps): ReactElement {
  const { input, error } = useEntry('', (text) => {
    const number = parseWhole(text, BONUS);
    return number.ok ? void onNumber(number.value) : number.message;
  });
  return (
    <Labelled label={label} hideLabel error={error} className="grow basis-24">
      {(control) => <input {...input} {...control} {...rest} ref={keyed(shortcut)} className="input py-0.5" />}
    </Labelled>
  );
}

/** Changes a roll, and goes on with whatever it now calls for. */
function amendRoll(store: Store, command: AmendCommand): void {
  if (perform(store, command)) rollOn(store, command.cause);
}

function GmAnswer({ entry, isFoe }: { entry: RollEntry; isFoe: boolean }): ReactElement {
  const store = useStore();
  const { against } = entry.roll;
  const say = (word: GmWord): void => amendRoll(store, { kind: 'answer', cause: entry.id, word });
  const label = isFoe ? "Player's total" : "GM's total";
  return (
    <div className="flex w-full items-start gap-1.5">
      <NumberEntry
        label={label}
        placeholder={against.kind === 'total' ? `Not ${against.total}? Retype it` : label}
        shortcut="total"
        inputMode="numeric"
        onNumber={(total) => say({ kind: 'total', total })}
      />
      {ANSWERS.map((answer) => (
        <Button
          key={answer}
          aria-pressed={against.kind === 'answer' && against.answer === answer && !against.moved}
          className="aria-pressed:border-accent"
          onClick={() => say({ kind: 'answer', answer })}
        >
          {capitalize(answer)}
        </Button>
      ))}
    </div>
  );
}

function Adjust({ entry, isTight }: { entry: RollEntry; isTight: boolean }): ReactElement {
  const store = useStore();
  const [isOpen, setOpen] = useState(false);
  if (!isOpen) {
    return (
      <Button
        icon={Diff}
        iconOnly={isTight}
        className="ml-auto"
        ref={keyed('adjust')}
        title="Add a forgotten modifier to this roll"
        onClick={() => setOpen(true)}
      >
        Adjust
      </Button>
    );
  }
  return (
    <div className="contents" onKeyDown={(event) => keyPressed(event) === 'Escape' && setOpen(false)}>
      <NumberEntry
        label="Adjust by"
        placeholder="+2, Enter"
        shortcut="adjust"
        autoFocus
        onNumber={(by) => {
          setOpen(false);
          if (by !== 0) amendRoll(store, { kind: 'adjust', cause: entry.id, by });
        }}
      />
    </div>
  );
}

function TieOffers({ scene, entry, readerId }: { scene: Scene; entry: RollEntry; readerId: string }): ReactNode {
  const store = useStore();
  return groupOf(scene.log, entry).map((each, _, group) => {
    const buyer = offersFor(scene, each).tieBuyer;

    return (
      buyer && (
        <Fragment key={each.id}>
          {callsTotals(scene, buyer.id) && (
            <p className="w-full text-sm text-accent">
              A tie: ask whether {nameOf(buyer, 24)}’s player spends karma on it.
            </p>
          )}
          <Button
            look="primary"
            className="max-w-full"
            ref={keyed('karma')}
            onClick={() => amendRoll(store, { kind: 'winTie', cause: each.id })}
          >
            <span className="truncate">
              {`Spend ${TIE_KARMA} karma ${buyer.id === readerId ? '' : `of ${nameOf(buyer, 18)}’s `}to win the tie${group.length > 1 && buyer.id === each.actor.id && each.targets[0] ? ` with ${nameOf(each.targets[0], 14)}` : ''}`}
            </span>
          </Button>
        </Fragment>
      )
    );
  });
}

interface Props {
  scene: Scene;
  entry: RollEntry;
  offers: Offers;
  readerId: string;
}

/** What can still be done about a roll that has landed. None of it is ever required. */
export function FollowUps({ scene, entry, offers, readerId }: Props): ReactElement {
  const store = useStore();
  const { encounter, log } = scene;
  const { answer, canAdjust, canReroll, smite, next } = offers;
  const isInEncounter = encounter?.id === readerId;
  const isAlone = groupOf(log, entry).length === 1;
  const root = rootOf(log, entry);
  const isTurn =
    isInEncounter && encounter.acting === root.actor.id && encounter.round === root.round && (isAlone || !!root.sequel);

  // In an encounter, Enter takes the next step.
  useLayoutEffect(() => {
    if (isInEncounter && !document.activeElement?.matches('input[type=text], dialog *, [aria-label=Log] *'))
      controlOf('accept')?.focus({ preventScroll: true });
  }, [isInEncounter, next?.kind, next?.from.id]);

  return (
    <>
      {answer && isAlone && <GmAnswer entry={entry} isFoe={sheetIn(scene, entry.actor.id)?.role === 'foe'} />}
      <TieOffers scene={scene} entry={entry} readerId={readerId} />
      {canReroll && (
        <Button
          look="primary"
          ref={keyed('karma')}
          onClick={() =>
            requestRoll(store, { kind: 'roll', actor: entry.actor.id, cause: entry.id, intent: { kind: 'reroll' } })
          }
        >
          Reroll for {REROLL_KARMA} karma
        </Button>
      )}
      {next ? <NextStep scene={scene} entry={entry} next={next} isTurn={isTurn} /> : <PassTurn isTurn={isTurn} />}
      {smite && next && (
        <Button
          className="max-w-28"
          onClick={() => openDialog(store, { kind: 'talent', characterId: next.from.actor.id, cause: next.from.id })}
        >
          <span className="truncate">
            {next.kind === 'roll' ? 'With' : 'Add'} {smite.name}
          </span>
        </Button>
      )}
      {canAdjust && isAlone && (
        <Adjust entry={entry} isTight={isInEncounter || (!!smite && next?.kind === 'deliver')} />
      )}
    </>
  );
}
