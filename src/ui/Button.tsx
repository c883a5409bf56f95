import type { LucideIcon } from 'lucide-react';
import { memo, type ComponentProps, type ReactElement } from 'react';

const LOOKS = { plain: '', primary: 'button-primary', quiet: 'button-quiet' };

export interface ButtonProps extends ComponentProps<'button'> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
  /** Shows the icon alone. The text is still the button's name and tooltip. */
  iconOnly?: boolean;
}

const Glyph = memo(({ icon: Icon }: { icon: LucideIcon }) => <Icon />);

export function Button({
  look = 'plain',
  icon,
  iconOnly,
  className = '',
  children,
  ...rest
}: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      title={iconOnly && typeof children === 'string' ? children : undefined}
      className={`button ${LOOKS[look]} ${iconOnly ? 'button-icon relative' : ''} ${className}`}
      {...rest}
    >
      {icon && <Glyph icon={icon} />}
      {iconOnly ? <span className="sr-only">{children}</span> : children}
    </button>
  );
}
