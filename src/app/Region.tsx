import type { ReactElement, ReactNode } from 'react';
import { backUp } from '../features/common/back-up';
import { useStore } from '../store/context';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { ErrorBoundary } from '../ui/ErrorBoundary';

/** A part of the page whose crash leaves the rest, and the export, usable. */
export function Region({
  name,
  resetKey,
  children,
}: {
  name: string;
  resetKey?: unknown;
  children: ReactNode;
}): ReactElement {
  const store = useStore();
  const fallback = (retry: () => void): ReactElement => (
    <Banner
      alarming
      action={
        <>
          <Button onClick={retry}>Try again</Button>
          <Button onClick={() => backUp(store)}>Export all characters</Button>
        </>
      }
    >
      The {name} ran into a fault. Your characters are unharmed.
    </Banner>
  );
  return (
    <ErrorBoundary fallback={fallback} resetKey={resetKey}>
      {children}
    </ErrorBoundary>
  );
}
