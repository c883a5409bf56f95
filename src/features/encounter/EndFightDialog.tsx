import { dequal } from 'dequal/lite';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { Encounter } from '../../play/encounter/encounter';
import { dealOut, spoilsOf, type Find } from '../../play/encounter/spoils';
import { fightersOf, type Fighter } from '../../play/encounter/turns';
import { STASH } from '../../play/party/loot';
import {
  accountsOf,
  describeFallen,
  describeOutcome,
  fallenIn,
  reportOf,
  type FightReport,
} from '../../play/party/report';
import { summonedAs } from '../../rules/character/minion';
import { sum } from '../../rules/numbers';
import { counted, withCommas } from '../../rules/text';
import { useCachedLog, useParty, useRoster, useSaved, useStore } from '../../store/context';
import { perform } from '../../store/play/commands';
import { showRoll } from '../../store/play/panel';
import { toast } from '../../store/screen/notices';
import { closeDialog, showParty } from '../../store/screen/screen';
import { Toggle } from '../../ui/Toggle';
import { Avatar } from '../common/character/Avatar';
import { Name } from '../common/character/Name';
import { NumberedName } from '../common/character/NumberedName';
import { AppDialog, SubmitButton } from '../common/forms/AppDialog';
import { CoinFields, gapInLoot, ItemFields, lootToGive, noLoot, Shares } from '../common/gm/LootFields';
import { FindRows, LEFT, SHARED, type Allotment } from './FindRows';
import { KeptMinions } from './KeptMinions';

const COLUMNS = {
  dealt: 'Wounds\ndealt',
  taken: 'Wounds\ntaken',
  akasha: 'Akasha\nspent',
  karma: 'Karma\nspent',
} as const;
const FIGURES = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

function Summary({
  report,
  fighters,
  children,
}: {
  report: FightReport;
  fighters: Fighter[];
  children: ReactNode;
}): ReactElement {
  const foes = report.shares.filter(({ side }) => side === 'foe');
  return (
    <section aria-label="Summary" className="grid min-w-0 grid-cols-1 content-start gap-2">
      <h3 className={`heading text-3xl ${report.victor ? { hero: 'text-good', foe: 'text-bad' }[report.victor] : ''}`}>
        {describeOutcome(report)}
      </h3>
      <table className="w-full table-fixed text-right">
        <thead>
          <tr className="caption align-bottom">
            <th className="w-1/4 text-left sm:w-2/5 font-normal">
              <span className="sr-only">Who</span>
            </th>
            {FIGURES.map((key) => (
              <th key={key} className="pb-1 font-normal whitespace-pre-line">
                {COLUMNS[key]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {report.shares
            .filter(({ side }) => side === 'hero')
            .map((share) => (
              <tr key={share.id} className="h-9 border-t">
                <th scope="row" className="text-left">
                  <span className="flex items-center gap-2">
                    <Avatar
                      of={{
                        ...share,
                        role: 'hero',
                        portrait: fighters.find(({ id }) => id === share.id)?.sheet.portrait ?? '',
                      }}
                      className="[--size:1.625rem] max-sm:hidden"
                    />
                    <NumberedName of={share} className="heading text-base" />
                  </span>
                </th>
                {FIGURES.map((key) => (
                  <td key={key} className={share[key] > 0 ? 'font-semibold' : 'text-muted'}>
                    {withCommas(share[key])}
                  </td>
                ))}
              </tr>
            ))}
          {foes.length > 0 && (
            <tr className="h-9 border-t text-muted">
              <th scope="row" className="text-left font-normal">
                {counted(foes.length, 'foe')}
              </th>
              {FIGURES.map((key) => (
                <td key={key}>{withCommas(sum(foes.map((each) => each[key])))}</td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
      <p className="text-sm">{describeFallen(fallenIn(report)) || 'Nobody fell.'}</p>
      {children}
    </section>
  );
}

/** Sums the fight up, and takes the loot to hand out as it ends. */
export function EndFightDialog({ encounter }: { encounter: Encounter }): ReactElement {
  const store = useStore();
  const [characters, party] = [useRoster(), useParty(encounter.party)];
  const log = useCachedLog(encounter.id, Infinity);
  const isRead = useSaved((state) => !!state.databaseFailure) || log?.depth === Infinity;

  const fighters = fightersOf(encounter, characters);
  const report = reportOf(encounter, characters, log?.entries ?? []);
  const heroes = fighters.flatMap(({ copy, side, sheet }) =>
    !copy && side === 'hero' && sheet.fate !== 'dead' ? [sheet] : [],
  );
  const { finds, ...coins } = spoilsOf(encounter, characters);
  const [offered] = useState({ ...noLoot(heroes[0]?.id), ...(heroes.length > 0 && coins) });
  const [typed, setTyped] = useState(offered);
  const [allotments, setAllotments] = useState<Record<string, Allotment>>({});
  const [stashesCoins, setStashesCoins] = useState(false);
  const heroIds = heroes.map(({ id }) => id);
  const targets = stashesCoins ? [STASH] : heroIds;

  // What was prepared is meant to be found. What the fallen carried may be only their teeth.
  const allotmentOf = (find: Find): Allotment =>
    allotments[find.key] ?? {
      to: find.isPrepared && heroIds[0] !== undefined ? (party ? STASH : heroIds[0]) : LEFT,
      count: find.count,
    };
  const found = finds.flatMap((find) => {
    const { to, count } = allotmentOf(find);
    return dealOut(find, count, to === SHARED ? heroIds : to === LEFT ? [] : [to]);
  });
  const loot = { ...typed, items: [...found, ...lootToGive(typed, heroes).items] };
  const rows = {
    heroes,
    hasStash: !!party,
    allotmentOf,
    onAllot: ({ key }: Find, allotment: Allotment) => setAllotments({ ...allotments, [key]: allotment }),
  };

  const minions = fighters.filter(({ master }) => master && characters.has(master));
  const [picked, setPicked] = useState<string[]>();
  const marked = fighters.flatMap(({ sheet }) => minions.filter(({ id }) => summonedAs(sheet, id)?.kept));
  const kept = picked ?? marked.map(({ id }) => id);

  const isChosen = !dequal(typed, offered) || Object.keys(allotments).length > 0 || stashesCoins || !!picked;

  // The shares go under the shorter column. Each minion has two rows in the summary.
  const shares = <Shares loot={loot} heroes={heroes} sharers={targets} />;
  const isSummaryLong = heroes.length > 0 && 2 * minions.length > finds.length;

  function end(): void {
    const performed = perform(store, {
      kind: 'endFight',
      kept,
      targets,
      ...loot,
      ...accountsOf(encounter, fighters, report),
    });
    if (!performed) return;
    showRoll(store, undefined);
    if (party) showParty(store, party.id);
    else closeDialog(store);
    toast(store, `${describeOutcome(report)}. It is in the journals.`, performed.step);
  }

  return (
    <AppDialog
      title="The fight ends"
      about={<Name of={encounter} />}
      width={heroes.length > 0 ? 'wide' : 'medium'}
      onSubmit={end}
      isUnsaved={isChosen}
      footer={
        <>
          <p className="caption mr-auto grow basis-60">
            What lasts only for turns ends, the foes are made whole, and the fight goes in the journals. Heroes keep
            their wounds.
          </p>
          <SubmitButton whyNot={isRead ? gapInLoot(loot) : 'Reading the log…'}>End the fight</SubmitButton>
        </>
      }
    >
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 md:auto-cols-fr md:grid-flow-col md:grid-cols-none">
        <Summary report={report} fighters={fighters}>
          <KeptMinions minions={minions} kept={kept} onKept={setPicked} />
          {!isSummaryLong && shares}
        </Summary>
        {heroes.length > 0 && (
          <section aria-label="Loot" className="grid min-w-0 grid-cols-1 content-start gap-2">
            <h3 className="heading text-xl text-muted md:pt-2">Loot</h3>
            <CoinFields loot={typed} onLoot={setTyped} autoFocus />
            {party && (
              <Toggle className="text-sm" checked={stashesCoins} onValue={setStashesCoins}>
                Coins go in the stash
              </Toggle>
            )}
            <FindRows title="Prepared" finds={finds.filter(({ isPrepared }) => isPrepared)} {...rows} />
            <FindRows title="On the fallen" finds={finds.filter(({ isPrepared }) => !isPrepared)} {...rows} />
            <ItemFields loot={typed} onLoot={setTyped} heroes={heroes} hasStash={!!party} />
            {isSummaryLong && shares}
          </section>
        )}
      </div>
    </AppDialog>
  );
}
