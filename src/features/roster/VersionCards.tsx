import type { ReactElement } from 'react';
import { castOf } from '../../rules/examples/cast';
import { RULES, RULES_IDS, summaryOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { createHero } from '../../store/records/roster';
import { Button } from '../../ui/Button';
import { usePlayExample } from './play-example';

/** The ways to start under each rules version: guided, in the editor, or from an example. */
export function VersionCards(): ReactElement {
  const store = useStore();
  const play = usePlayExample();

  return (
    <div className="grid grid-cols-1 gap-3 sm:grid-cols-2">
      {RULES_IDS.map((id) => (
        <section
          key={id}
          aria-label={RULES[id].name}
          className="panel @container grid grid-cols-1 content-start gap-2.5"
        >
          <div>
            <h2 className="heading text-2xl text-accent">{RULES[id].name}</h2>
            <p className="min-h-[2lh] text-sm text-muted">{RULES[id].telltale}</p>
          </div>
          <div className="flex flex-wrap gap-2">
            <Button look="primary" onClick={() => createHero(store, id, 'guide')}>
              New character
            </Button>
            <Button onClick={() => createHero(store, id, 'edit')}>Skip to the editor</Button>
          </div>
          <p className="caption mt-1">Or play a ready example</p>
          <div className="grid grid-cols-1 gap-2 @2xs:grid-cols-2">
            {castOf(id).map((example, at) => (
              <button
                key={example.name}
                type="button"
                title={example.concept}
                className="option bg-page"
                onClick={() => play(id, at)}
              >
                <span className="heading block wraps text-base">{example.name}</span>{' '}
                <span className="caption block wraps">{summaryOf(example)}</span>{' '}
                <span className="sr-only">(example)</span>
              </button>
            ))}
          </div>
        </section>
      ))}
    </div>
  );
}
