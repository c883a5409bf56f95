import type { DOMAttributes } from 'react';
import type { Intent } from '../../rules/plan';
import { usePreview } from '../../store/table';

/** Handlers that show a roll's odds in the panel while its control is under the pointer or has the focus. */
export function previewing(intent: Intent): DOMAttributes<HTMLElement> {
  const start = (): void => usePreview.setState({ intent });
  const stop = (): void => usePreview.setState({ intent: undefined });
  return { onPointerEnter: start, onFocus: start, onPointerLeave: stop, onBlur: stop };
}
