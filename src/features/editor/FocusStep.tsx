import type { ReactElement } from 'react';
import { blankEffect } from '../../rules/character/character';
import { CODES, PURPOSES, type Code } from '../../rules/checks/codes';
import { rulesOf } from '../../rules/versions/versions';
import { useStore } from '../../store/context';
import { Section } from '../../ui/Section';
import { DiceField, TextField } from '../common/forms/fields';
import type { CharacterProps } from '../common/character/props';
import { listAt, listEditor } from './bind';

/** An area of focus is a lasting bonus that the guide knows again by its id. */
const idOfFocus = (at: number): string => `focus ${at + 1}`;

function Focus({ character, at }: CharacterProps & { at: number }): ReactElement {
  const store = useStore();
  const { codes } = rulesOf(character);
  const id = idOfFocus(at);
  const focus = character.effects.find((each) => each.id === id);
  const editor = listEditor(store, character.id, listAt('effects', 'area of focus'));
  const [chosen] = focus?.codes ?? [];
  const nameFor = (code: Code): string => `Focus: ${codes[code].name}`;

  function pick(code: Code): void {
    if (!focus) editor.add({ ...blankEffect(id), name: nameFor(code), codes: [code], lasting: true });
    else if (code === chosen) editor.remove(focus);
    else
      editor.change(focus, 'code', ({ name }) => ({
        codes: [code],
        name: chosen && name !== nameFor(chosen) ? name : nameFor(code),
      }));
  }

  return (
    <fieldset className="grid min-w-0 grid-cols-2 gap-2 @lg:grid-cols-4">
      <legend className="heading mb-1 text-accent">{at === 0 ? 'First area' : 'Second area'}</legend>
      {CODES.map((code) => (
        <button
          key={code}
          type="button"
          title={PURPOSES[code]}
          aria-pressed={code === chosen}
          className="option bg-page py-1.5"
          onClick={() => pick(code)}
        >
          {codes[code].name}
        </button>
      ))}
      {focus && (
        <>
          <DiceField
            label="What the GM gives: a number or dice"
            className="col-span-2"
            {...editor.bind(focus)('bonus')}
          />
          <TextField label="What your table calls it" className="col-span-2" {...editor.bind(focus)('name')} />
        </>
      )}
    </fieldset>
  );
}

export const FocusStep = ({ character }: CharacterProps): ReactElement => (
  <Section
    title="What are your two areas of focus?"
    hint="The published rules do not say what a focus gives. Pick the code that it helps, and type what your GM says. You can leave this for later."
  >
    {Array.from({ length: rulesOf(character).focusCount }, (_, at) => (
      <Focus key={idOfFocus(at)} character={character} at={at} />
    ))}
  </Section>
);
