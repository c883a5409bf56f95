import { Info, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  alarming?: boolean;
  action?: ReactNode;
  onDismiss?: () => void;
  children: ReactNode;
}

export function Banner({ alarming, action, onDismiss, children }: Props): ReactElement {
  return (
    <div
      role={alarming ? 'alert' : undefined}
      className={`flex shrink-0 flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-1 text-sm ${alarming ? 'border-bad bg-bad/10' : 'bg-accent/10'}`}
    >
      {alarming ? <TriangleAlert className="text-bad" /> : <Info className="text-accent" />}
      <div className="min-w-0 grow basis-56 wrap-anywhere whitespace-pre-line">{children}</div>
      {action}
      {onDismiss && (
        <Button look="quiet" icon={X} iconOnly onClick={onDismiss}>
          Dismiss
        </Button>
      )}
    </div>
  );
}
