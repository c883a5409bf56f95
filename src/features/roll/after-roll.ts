export { CautionNote } from './CautionNote';
export { CompareButton } from './CompareButton';
export { FollowUps } from './FollowUps';
export { LogEntries } from './LogEntries';
export { OddsFigures } from './OddsFigures';
export { OpponentItems } from './OpponentItems';
export { RealDice } from './RealDice';
export { ThrownRoll } from './ThrownRoll';
