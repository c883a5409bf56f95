import { ArrowRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { showView } from '../../store/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/props';
import { STEPS } from './guide-steps';
import { WithPools } from './WithPools';

const NAMES = Object.keys(STEPS) as (keyof typeof STEPS)[];

export function GuideView({ character }: CharacterProps): ReactElement {
  const [name, setName] = useState<keyof typeof STEPS>('Concept');
  const form = useRef<HTMLFormElement>(null);
  const at = NAMES.indexOf(name);
  const [previous, next] = [NAMES[at - 1], NAMES[at + 1]];
  const Step = STEPS[name];

  function goTo(step: keyof typeof STEPS): void {
    if (form.current?.reportValidity()) setName(step);
  }

  useEffect(() => {
    form.current?.closest('main')?.scrollTo(0, 0);
    form.current?.querySelector<HTMLElement>('input, button')?.focus();
  }, [name]);

  return (
    <WithPools character={character}>
      <nav aria-label="Steps" className="flex flex-wrap items-center gap-1">
        {NAMES.map((each, index) => (
          <Button
            key={each}
            look={each === name ? 'plain' : 'quiet'}
            aria-current={each === name && 'step'}
            className="aria-[current=step]:border-accent aria-[current=step]:font-semibold"
            onClick={() => goTo(each)}
          >
            <span className="text-accent">{index + 1}</span> {each}
          </Button>
        ))}
        <Button look="quiet" className="ml-auto underline" onClick={() => showView('edit')}>
          Skip to the editor
        </Button>
      </nav>
      <form
        ref={form}
        className="grid grid-cols-1 gap-3"
        onSubmit={(event) => {
          event.preventDefault();
          if (next) setName(next);
          else showView('play');
        }}
      >
        <Step character={character} />
        <div className="sticky bottom-0 flex justify-between bg-page py-2">
          <Button disabled={!previous} onClick={() => previous && goTo(previous)}>
            Back
          </Button>
          <Button type="submit" look="primary">
            {next ? `Next: ${next}` : 'Start playing'} <ArrowRight />
          </Button>
        </div>
      </form>
    </WithPools>
  );
}
