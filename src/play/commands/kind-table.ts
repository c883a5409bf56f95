import type { KindName, NewCommand } from './command';
import { adjustKind } from './kinds/adjust';
import { answerKind } from './kinds/answer';
import { awardLevelKind } from './kinds/award-level';
import { deliverKind } from './kinds/deliver';
import { dismissKind } from './kinds/dismiss';
import { endEffectKind } from './kinds/end-effect';
import { endFightKind } from './kinds/end-fight';
import { giveKind } from './kinds/give';
import { gmRollKind } from './kinds/gm-roll';
import { groupCheckKind } from './kinds/group-check';
import { hideKind } from './kinds/hide';
import { karmaKind } from './kinds/karma';
import { levelUpKind } from './kinds/level-up';
import { lootKind } from './kinds/loot';
import { lowerDefenseKind } from './kinds/lower-defense';
import { newDayKind } from './kinds/new-day';
import { nextTurnKind } from './kinds/next-turn';
import { passTurnKind } from './kinds/pass-turn';
import { removeKind } from './kinds/remove';
import { repairKind } from './kinds/repair';
import { repriceKind } from './kinds/reprice';
import { restKind } from './kinds/rest';
import { retotalKind } from './kinds/retotal';
import { reviveKind } from './kinds/revive';
import { rollKind } from './kinds/roll';
import { setLevelKind } from './kinds/set-level';
import { shiftKind } from './kinds/shift';
import { showKind } from './kinds/show';
import { spendKind } from './kinds/spend';
import { stabilizeKind } from './kinds/stabilize';
import { startKind } from './kinds/start';
import { stashKind } from './kinds/stash';
import { summonKind } from './kinds/summon';
import { takeDownKind } from './kinds/take-down';
import { tellGmKind } from './kinds/tell-gm';
import { turnIntoSightKind } from './kinds/turn-into-sight';
import { winTieKind } from './kinds/win-tie';
import type { CommandKind } from './shared/kind';

/** Every kind of command. The type `Command`, its schema, the log's words and a seat's rights all follow from this. */
export const KINDS = {
  // Rolls
  roll: rollKind,
  groupCheck: groupCheckKind,
  gmRoll: gmRollKind,

  // Changes to a roll that has been made
  answer: answerKind,
  adjust: adjustKind,
  winTie: winTieKind,
  retotal: retotalKind,
  reprice: repriceKind,

  // Between characters
  deliver: deliverKind,
  stabilize: stabilizeKind,
  give: giveKind,
  stash: stashKind,

  // On one sheet
  shift: shiftKind,
  spend: spendKind,
  hide: hideKind,
  endEffect: endEffectKind,
  lowerDefense: lowerDefenseKind,
  levelUp: levelUpKind,
  newDay: newDayKind,
  repair: repairKind,
  revive: reviveKind,
  passTurn: passTurnKind,

  // Minions
  summon: summonKind,
  dismiss: dismissKind,

  // Between the GM and the players
  show: showKind,
  takeDown: takeDownKind,
  tellGm: tellGmKind,

  // Turns
  start: startKind,
  nextTurn: nextTurnKind,
  turnIntoSight: turnIntoSightKind,
  remove: removeKind,

  // The GM, for several heroes at once
  rest: restKind,
  karma: karmaKind,
  setLevel: setLevelKind,
  awardLevel: awardLevelKind,
  loot: lootKind,
  endFight: endFightKind,
};

/** The table again, typed so that a row under the wrong name does not compile. */
const BY_NAME: { [K in KindName]: CommandKind<NewCommand<K>> } = KINDS;

export const kindOf = ({ kind }: { kind: KindName }): CommandKind<NewCommand> => BY_NAME[kind];
