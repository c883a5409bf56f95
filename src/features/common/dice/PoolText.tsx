import { Fragment, type ReactNode } from 'react';

/** A pool such as `2d8+1d10-1`, which wraps between its terms and never inside one. */
export const PoolText = ({ text }: { text: string }): ReactNode =>
  text.split(/(?=[+-])/).map((term, at) => (
    <Fragment key={at}>
      {at > 0 && <wbr />}
      <span className="whitespace-nowrap">{term}</span>
    </Fragment>
  ));
