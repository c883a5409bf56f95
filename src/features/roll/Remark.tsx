import type { ReactNode } from 'react';

/** A few words among the buttons under a roll. */
export const Remark = ({ children }: { children: string }): ReactNode =>
  children && <p className="caption min-w-0 grow basis-24 self-center wrap-anywhere">{children}</p>;
