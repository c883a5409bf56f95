import { Printer } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { nameOf, type Character, type RulesId } from '../../rules/character';
import { counted } from '../../rules/text';
import { RULES, RULES_IDS } from '../../rules/versions';
import { living, sortedByName, useCharacters } from '../../store/characters';
import { Button } from '../../ui/Button';
import { Toggle } from '../../ui/Toggle';
import { AppDialog } from '../common/AppDialog';
import { usePrintJob, type PrintJob } from './job';
import { Sheets } from './Sheets';

const MOST_PREVIEWED = 6;

type Sheet = Character | RulesId;

const keyOf = (sheet: Sheet): string => (typeof sheet === 'string' ? `blank:${sheet}` : `id:${sheet.id}`);

export function PrintDialog({ character }: { character?: Character }): ReactElement {
  const characters = useCharacters((state) => state.characters);
  const saved = useMemo(() => sortedByName(living(characters)), [characters]);
  const [chosen, setChosen] = useState([keyOf(character ?? 'level')]);
  const [withNotes, setWithNotes] = useState(true);
  const [withPrimer, setWithPrimer] = useState(true);
  const job = useMemo(
    (): PrintJob => ({
      sheets: [...saved, ...RULES_IDS].filter((each) => chosen.includes(keyOf(each))),
      withNotes,
      withPrimer,
    }),
    [saved, chosen, withNotes, withPrimer],
  );
  const count = job.sheets.length;

  useEffect(() => {
    usePrintJob.setState({ job: job.sheets.length > 0 ? job : undefined });
    return () => usePrintJob.setState({ job: undefined });
  }, [job]);

  const choice = (sheet: Sheet, label: string): ReactElement => (
    <Toggle
      key={keyOf(sheet)}
      kind="checkbox"
      checked={chosen.includes(keyOf(sheet))}
      onValue={(on) => setChosen(on ? [...chosen, keyOf(sheet)] : chosen.filter((key) => key !== keyOf(sheet)))}
    >
      {label}
    </Toggle>
  );

  return (
    <AppDialog
      title="Print"
      width="wide"
      onSubmit={() => print()}
      footer={
        <Button type="submit" look="primary" icon={Printer} disabled={count === 0} data-autofocus>
          Print {counted(count, 'sheet')}
        </Button>
      }
    >
      <div className="grid grid-cols-1 gap-4 sm:grid-cols-[13rem_minmax(0,1fr)]">
        <div className="grid grid-cols-1 content-start gap-3">
          {saved.length > 0 && (
            <fieldset className="min-w-0">
              <legend className="caption">Characters, each on a new page</legend>
              <div className="max-h-48 overflow-y-auto p-0.5">{saved.map((each) => choice(each, nameOf(each)))}</div>
            </fieldset>
          )}
          <fieldset className="min-w-0 px-0.5">
            <legend className="caption">To fill in by hand</legend>
            {RULES_IDS.map((id) => choice(id, `Blank sheet, ${RULES[id].name}`))}
          </fieldset>
          <fieldset className="min-w-0 px-0.5">
            <legend className="caption">Include</legend>
            <Toggle kind="checkbox" checked={withNotes} onValue={setWithNotes}>
              Notes
            </Toggle>
            <Toggle kind="checkbox" checked={withPrimer} onValue={setWithPrimer}>
              How checks work
            </Toggle>
          </fieldset>
        </div>
        <div
          role="group"
          aria-label="Preview"
          tabIndex={0}
          className="h-[calc(100dvh-11.5rem)] min-h-48 overflow-auto rounded-xl bg-line p-3"
        >
          <div className="mx-auto grid w-[210mm] gap-4 [zoom:0.38] *:min-h-[279mm] *:bg-[#fff] *:px-[12mm]! *:py-[11mm]! sm:[zoom:0.45] lg:[zoom:0.88]">
            <Sheets job={{ ...job, sheets: job.sheets.slice(0, MOST_PREVIEWED) }} />
          </div>
          {count === 0 && <p className="p-4 text-center">Tick what to print.</p>}
          {count > MOST_PREVIEWED && <p className="p-4 text-center">And {count - MOST_PREVIEWED} more.</p>}
        </div>
      </div>
    </AppDialog>
  );
}
