import type { ReactElement } from 'react';
import { tidyDice, tidyOptionalDice } from '../../../rules/dice/notation';
import { clamp, COUNT, parseCount, parseWhole, type Range } from '../../../rules/numbers';
import { tidyLine, tidyParagraphs } from '../../../save/records/limits';
import { Field, type FieldProps } from '../../../ui/Field';

// Fields that read their text exactly as an imported file is read.

type Props<T> = Omit<FieldProps<T>, 'parse' | 'kind' | 'step'>;

export const TextField = (props: Props<string>): ReactElement => <Field {...props} kind="line" parse={tidyLine} />;

export const NotesField = (props: Props<string>): ReactElement => (
  <Field {...props} kind="paragraphs" parse={tidyParagraphs} />
);

export const DiceField = ({ optional, ...props }: Props<string> & { optional?: boolean }): ReactElement => (
  <Field {...props} kind="short" parse={optional ? tidyOptionalDice : tidyDice} />
);

export const NumberField = ({ range, ...props }: Props<number> & { range: Range }): ReactElement => (
  <Field
    {...props}
    kind="short"
    parse={(text) => parseWhole(text, range)}
    step={(by) => clamp(props.value + by, range)}
  />
);

/** For how much to deal, heal, spend, give or add. What it shows is only a suggestion, so `+5` is 5. */
export const AmountField = ({ range = COUNT, ...props }: Props<number> & { range?: Range }): ReactElement => (
  <NumberField {...props} range={range} />
);

/** For a count that a record keeps, such as gold or a maximum: `+30` and `-5` change it. */
export const CountField = ({ range = COUNT, ...props }: Props<number> & { range?: Range }): ReactElement => (
  <Field
    {...props}
    kind="short"
    parse={(text, original) => parseCount(text, original, range)}
    step={(by) => clamp(props.value + by, range)}
  />
);
