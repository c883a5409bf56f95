import type { RuleSet } from '../versions/rule-set';
import { teachingsOf } from './teachings';

/** How checks work, in the few lines that a printed sheet has room for. */
export function primerOf(rules: RuleSet): string[] {
  const lines: string[][] = [];
  for (const { text, primer } of Object.values(teachingsOf(rules)).flat())
    if (primer) (lines[primer.line - 1] ??= []).push(primer.text ?? text);
  return lines.map((sentences) => sentences.join(' '));
}
