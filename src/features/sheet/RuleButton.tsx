import type { ReactElement } from 'react';
import type { Topic } from '../../rules/reference/topics';
import { useStore } from '../../store/context';
import { openDialog } from '../../store/screen/screen';
import { Button } from '../../ui/Button';

interface Props {
  topic: Topic;
  about: string;
  className?: string;
}

/** Opens Rules at hand at the rule for what it stands beside. */
export function RuleButton({ topic, about, className = '' }: Props): ReactElement {
  const store = useStore();
  return (
    <Button
      look="quiet"
      aria-label={`The rule for ${about}`}
      title={`The rule for ${about}`}
      className={`w-6 px-0 ${className}`}
      onClick={() => openDialog(store, { kind: 'reference', topic })}
    >
      ?
    </Button>
  );
}
