import type { ReactNode } from 'react';
import { splitAtMatches, type Search } from '../../../play/log/search';

/** A text with what a search found in it marked. */
export const Marked = ({ text, search }: { text: string; search: Search | undefined }): ReactNode =>
  search
    ? splitAtMatches(text, search).map((piece, at) => (at % 2 === 1 ? <mark key={at}>{piece}</mark> : piece))
    : text;
