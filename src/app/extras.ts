// Everything that a first roll does not need. `useExtras` loads it as one piece.
export { EditView as edit } from '../features/editor/EditView';
export { GearView as gear } from '../features/editor/GearView';
export { GuideView as guide } from '../features/editor/GuideView';
export { Dialogs } from './Dialogs';
