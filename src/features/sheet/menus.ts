export { ActionItems } from './ActionItems';
export { ConditionItems } from './ConditionItems';
export { Helpers } from './Helpers';
export { OtherDeeds } from './OtherDeeds';
export { MinionRows } from './MinionRows';
export { NewGear } from './NewGear';
export { Pack } from './Pack';
export { SummonButtons } from './SummonButtons';
