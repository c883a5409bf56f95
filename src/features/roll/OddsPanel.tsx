import { memo, useDeferredValue, type ReactElement } from 'react';
import { karmaToSpend } from '../../rules/amend';
import type { Character } from '../../rules/character';
import { MEANINGS } from '../../rules/characteristics';
import { opposingTotal, totalOf, type Check, type Roll } from '../../rules/check';
import { PURPOSES } from '../../rules/codes';
import { formatChance, oddsOf, opposingDice, waysToWin, type Odds } from '../../rules/odds';
import { mostKarmaBonus, planRoll, withKarmaBonus, type Intent, type Table } from '../../rules/plan';
import { diceOf, isRollable } from '../../rules/pool';
import { rulesOf } from '../../rules/versions';
import { useRolling } from '../../store/rolling';
import { usePreview, useTable } from '../../store/table';
import { OddsChart } from './OddsChart';

function describeOdds({ test }: Check, odds: Odds): string {
  const chance = (ways: bigint): string => formatChance(ways, odds.outOf);
  const critical = (ways: bigint): string => (ways > 0n ? ` (critical\u00a0${chance(ways)})` : '');
  if (test === 'unopposed')
    return `Succeed ${chance(odds.higher)}${critical(odds.critical)} · fail ${chance(odds.lower)}`;
  const win = `${chance(odds.higher)}${critical(odds.critical)}`;
  const tie = `${chance(odds.tie)}${test === 'defense' ? ', yours' : ''}`;
  return `Win ${win} · tie ${tie} · lose\u00a0${chance(odds.lower)}${critical(odds.opposingCritical)}`;
}

function describeKarma(check: Check, odds: Odds, character: Character): string | undefined {
  if (karmaToSpend(character) === 0 || odds.higher === odds.outOf || check.against.kind === 'lowered') return undefined;
  const { outOf, higher, tie, lower } = odds;
  if (check.test === 'unopposed') {
    const withReroll = formatChance(outOf * outOf - lower * lower, outOf * outOf);
    return rulesOf(character).karmaRerolls ? `Karma: a reroll makes it ${withReroll}.` : undefined;
  }
  const gains = Array.from({ length: mostKarmaBonus(character) }, (_, at) => {
    const boosted = oddsOf(withKarmaBonus(check, at + 1));
    return boosted && formatChance(waysToWin(check, boosted), outOf);
  });
  const winsTies = check.test === 'attack' && tie > 0n;
  return [
    winsTies && `Karma on a tie adds ${formatChance(tie, outOf)}, making ${formatChance(higher + tie, outOf)}.`,
    gains.length > 0 && `A karma bonus of ${gains.map((_, at) => at + 1).join(' / ')}: ${gains.join(' / ')}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function OutcomeBar({ odds }: { odds: Odds }): ReactElement {
  const parts: [bigint, string][] = [
    [odds.critical, 'bg-accent'],
    [odds.higher - odds.critical, 'bg-good'],
    [odds.tie, 'bg-edge'],
    [odds.lower - odds.opposingCritical, 'bg-bad/55'],
    [odds.opposingCritical, 'bg-bad'],
  ];
  return (
    <div className="flex h-1.5 gap-px overflow-hidden rounded-full">
      {parts.map(
        ([ways, colour]) =>
          ways > 0n && (
            <div key={colour} className={colour} style={{ flexGrow: 1 + Number((ways * 1000n) / odds.outOf) }} />
          ),
      )}
    </div>
  );
}

function meaningOf(intent: Intent | undefined): string | undefined {
  if (intent?.kind === 'code') return PURPOSES[intent.code];
  return intent?.kind === 'characteristic' ? MEANINGS[intent.characteristic] : undefined;
}

interface Props {
  character: Character;
  roll: Roll | undefined;
  hasLanded: boolean;
}

const Figures = memo(function Figures(props: Props & { intent: Intent | undefined; table: Table }): ReactElement {
  const { character, roll, hasLanded, intent, table } = props;
  const check = intent ? planRoll(intent, character, table).check : roll;
  if (!check || !isRollable(check.own)) {
    return <p className="caption grid grow place-items-center text-center">Point at a code to see its odds.</p>;
  }
  const odds = oddsOf(check);
  const meaning = meaningOf(intent);
  const rolled = hasLanded && roll && check === roll ? [totalOf(roll.own), opposingTotal(roll)] : [];
  return (
    <>
      <p className="caption truncate">
        <span className="font-semibold text-ink">{check.own.name}</span>
        {meaning && ` · ${meaning}`}
      </p>
      {check.against.kind !== 'lowered' && (
        <OddsChart own={diceOf(check.own.terms)} other={opposingDice(check)} rolled={rolled} />
      )}
      {odds && <OutcomeBar odds={odds} />}
      <p className="caption">
        {odds && describeOdds(check, odds)}
        {!odds &&
          check.test !== 'plain' &&
          `Type ${check.test === 'unopposed' ? 'a target' : 'dice, a total or a name'} above to see the chance to win.`}
        {odds && <span className="block whitespace-pre-line">{describeKarma(check, odds, character)}</span>}
      </p>
    </>
  );
});

/** The odds of the card under the pointer or the focus, or else those of the roll at hand. The sheet is drawn first. */
export function OddsPanel(props: Props): ReactElement {
  const awaited = useRolling((state) => state.waiting?.intent);
  const intent = usePreview((state) => state.intent) ?? awaited;
  const table = useTable(props.character);
  return <Figures {...useDeferredValue({ ...props, intent, table })} />;
}
