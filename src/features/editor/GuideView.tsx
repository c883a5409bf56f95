import { ArrowRight } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { clamp } from '../../rules/numbers';
import { rulesOf } from '../../rules/versions/versions';
import { useScreen, useStore } from '../../store/context';
import { goTo, showView } from '../../store/screen/screen';
import { Button } from '../../ui/Button';
import type { CharacterProps } from '../common/character/props';
import { stepsFor } from './guide-steps';
import { WithPools } from './WithPools';

export function GuideView({ character }: CharacterProps): ReactElement {
  const store = useStore();
  const steps = stepsFor(rulesOf(character));
  const at = useScreen(({ step = 0 }) => clamp(step, { min: 0, max: steps.length - 1 }));
  const form = useRef<HTMLFormElement>(null);
  const [next] = steps[at + 1] ?? [];
  const [, Page] = steps[at] ?? [];

  function turnTo(step: number): void {
    if (!form.current?.reportValidity()) return;
    if (step < steps.length) goTo(store, { step });
    else showView(store, 'play');
  }

  // The focus never starts on a choice, where Enter would overwrite what has been typed.
  useEffect(() => {
    form.current?.closest('main')?.scrollTo(0, 0);
    (form.current?.querySelector<HTMLElement>('input[type=text]') ?? form.current)?.focus({ preventScroll: true });
  }, [at]);

  return (
    <WithPools character={character}>
      <nav aria-label="Steps" className="flex flex-wrap items-center gap-1">
        {steps.map(([name], index) => (
          <Button
            key={name}
            look={index === at ? 'plain' : 'quiet'}
            aria-current={index === at && 'step'}
            className="px-2 aria-[current=step]:border-accent aria-[current=step]:font-semibold"
            onClick={() => turnTo(index)}
          >
            <span className="text-accent">{index + 1}</span> {name}
          </Button>
        ))}
        <Button look="quiet" className="ml-auto underline" onClick={() => showView(store, 'edit')}>
          Skip to the editor
        </Button>
      </nav>
      <form
        ref={form}
        tabIndex={-1}
        className="grid grid-cols-1 gap-3 outline-none"
        onSubmit={(event) => {
          event.preventDefault();
          if (next) turnTo(at + 1);
        }}
      >
        {Page && <Page character={character} />}
        <div className="sticky bottom-0 flex justify-between bg-page py-2">
          <Button disabled={at === 0} onClick={() => turnTo(at - 1)}>
            Back
          </Button>
          {/* Enter turns the page, but only this button ends the guide. */}
          <Button
            key={at}
            type={next ? 'submit' : 'button'}
            look="primary"
            onClick={next ? undefined : () => turnTo(at + 1)}
          >
            {next ? `Next: ${next}` : 'Start playing'} <ArrowRight />
          </Button>
        </div>
      </form>
    </WithPools>
  );
}
