import { withPage, type Diarist } from '../log/evenings';

const textOf = ({ journal }: Diarist, date: string): string => journal.find((each) => each.date === date)?.text ?? '';

/** Adds a paragraph at the end of an evening's page. */
export function withParagraph<T extends Diarist>(diarist: T, date: string, paragraph: string): T {
  const before = textOf(diarist, date).trimEnd();
  return withPage(diarist, date, { text: before ? `${before}\n\n${paragraph}` : paragraph });
}

/** Takes a paragraph back, and keeps what was written around it. One that has been rewritten since stays. */
export function withoutParagraph<T extends Diarist>(diarist: T, date: string, paragraph: string): T {
  const text = textOf(diarist, date);
  const at = text.lastIndexOf(paragraph);
  if (at < 0) return diarist;
  const around = [text.slice(0, at).trimEnd(), text.slice(at + paragraph.length).trimStart()];
  return withPage(diarist, date, { text: around.filter(Boolean).join('\n\n') });
}
