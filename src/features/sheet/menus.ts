export { ConditionItems } from './ConditionItems';
