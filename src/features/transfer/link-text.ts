import { LINK_MARK } from '../../save/records/envelope';

/** A file's path is no use to anyone else, and is not theirs to see, so a file shares the code alone. */
const isFile = (): boolean => location.protocol === 'file:';

export const linkNoun = (): string => (isFile() ? 'code' : 'link');

export const linkTo = (code: string): string =>
  isFile() ? code : location.origin + location.pathname + LINK_MARK + code;
