import { Diff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { canReroll, canWinTie } from '../../rules/amend';
import { ANSWERS } from '../../rules/check';
import { awaitsGm } from '../../rules/judge';
import { BONUS, parseWhole } from '../../rules/numbers';
import { capitalize } from '../../rules/text';
import { adjustRoll, answerRoll, winTie } from '../../store/aftermath';
import { roll } from '../../store/rolling';
import { Button } from '../../ui/Button';
import { useEntry } from '../../ui/entry';
import { Labelled } from '../../ui/Labelled';
import { Offers, type EntryProps } from './Offers';

interface NumberEntryProps {
  label: string;
  placeholder: string;
  shortcut: string;
  autoFocus?: boolean;
  onNumber: (value: number) => void;
}

function NumberEntry({ label, placeholder, shortcut, autoFocus, onNumber }: NumberEntryProps): ReactElement {
  const { input, error } = useEntry('', (text) => {
    const number = parseWhole(text, BONUS);
    if (!number.ok) return number.message;
    onNumber(number.value);
    return undefined;
  });
  return (
    <Labelled label={label} hideLabel error={error} className="grow basis-24">
      {(control) => (
        <input
          {...input}
          {...control}
          autoFocus={autoFocus}
          placeholder={placeholder}
          data-key={shortcut}
          className="input py-0.5"
        />
      )}
    </Labelled>
  );
}

function GmAnswer({ character, entry }: EntryProps): ReactElement {
  return (
    <div className="flex w-full items-start gap-1.5">
      <NumberEntry
        label="GM's total"
        placeholder="GM's total"
        shortcut="g"
        onNumber={(total) => answerRoll(character.id, entry.id, { kind: 'total', total })}
      />
      {ANSWERS.map((answer) => (
        <Button key={answer} onClick={() => answerRoll(character.id, entry.id, { kind: 'answer', answer })}>
          {capitalize(answer)}
        </Button>
      ))}
    </div>
  );
}

function Adjust({ character, entry }: EntryProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  if (!isOpen) {
    return (
      <Button
        icon={Diff}
        className="ml-auto"
        data-key="a"
        title="Add a forgotten modifier to this roll"
        onClick={() => setOpen(true)}
      >
        Adjust
      </Button>
    );
  }
  return (
    <NumberEntry
      label="Adjust by"
      placeholder="+2, Enter"
      shortcut="a"
      autoFocus
      onNumber={(modifier) => {
        setOpen(false);
        adjustRoll(character.id, entry.id, modifier);
      }}
    />
  );
}

/** What can still be done about a roll that has landed. None of it is ever required. */
export function FollowUps({ character, entry }: EntryProps): ReactElement {
  const rolled = entry.roll;
  const { rules, test, own, against } = rolled;
  return (
    <>
      {awaitsGm(rolled) && <GmAnswer character={character} entry={entry} />}
      {canWinTie(rolled, character) && (
        <Button look="primary" data-key="k" onClick={() => winTie(character.id, entry.id)}>
          Spend 1 karma to win the tie
        </Button>
      )}
      {canReroll(rolled, character) && (
        <Button
          look="primary"
          data-key="k"
          onClick={() => {
            const check = {
              rules,
              test,
              own,
              against: against.kind === 'total' ? against : ({ kind: 'none' } as const),
            };
            roll({ kind: 'reroll', check }, entry.id);
          }}
        >
          Reroll for 1 karma
        </Button>
      )}
      <Offers character={character} entry={entry} />
      {against.kind !== 'lowered' && !rolled.appliedTo && <Adjust character={character} entry={entry} />}
    </>
  );
}
