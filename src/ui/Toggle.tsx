import type { ComponentProps, ReactElement, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'input'>, 'onChange' | 'type'> {
  kind?: 'switch' | 'checkbox' | 'radio';
  checked: boolean;
  onValue: (checked: boolean) => void;
  children: ReactNode;
}

export function Toggle({ kind = 'switch', onValue, children, className = '', title, ...input }: Props): ReactElement {
  return (
    <label title={title} className={`flex min-h-6 min-w-0 cursor-pointer items-center gap-1.5 text-sm ${className}`}>
      <input
        {...input}
        type={kind === 'radio' ? 'radio' : 'checkbox'}
        role={kind === 'switch' ? 'switch' : undefined}
        className={kind === 'switch' ? 'switch' : 'size-4 shrink-0'}
        onChange={({ target }) => onValue(target.checked)}
      />
      <span className="min-w-0 overflow-hidden wrap-break-word text-ellipsis">{children}</span>
    </label>
  );
}
