import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { nameOf } from '../../rules/character';
import type { Result } from '../../rules/result';
import { LINK_MARK, shareCode } from '../../save/link';
import { Button } from '../../ui/Button';
import { Labelled } from '../../ui/Labelled';
import { AppDialog } from '../common/AppDialog';
import type { CharacterProps } from '../common/props';

/** A file's path is no use to anyone else, and is not theirs to see, so a file shares the code alone. */
const isFile = (): boolean => location.protocol === 'file:';

export function ShareDialog({ character }: CharacterProps): ReactElement {
  const [code, setCode] = useState<Result<string>>();
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => void shareCode(character).then(setCode), [character]);
  const link = code?.ok ? (isFile() ? '' : location.origin + location.pathname + LINK_MARK) + code.value : '';
  const noun = isFile() ? 'code' : 'link';

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      setCopied(false);
    }
  }

  return (
    <AppDialog
      title={`Share ${nameOf(character)}`}
      onSubmit={copy}
      footer={
        <Button type="submit" look="primary" icon={copied ? Check : Copy} aria-disabled={!link} data-autofocus>
          <span aria-live="polite">{copied ? 'Copied' : `Copy ${noun}`}</span>
        </Button>
      }
    >
      <p>
        The {noun} holds the whole character, notes included, and no server sees it. If it does not open for your
        friend, they can use “Paste a link” in their own sheet.
      </p>
      <Labelled
        label={`Share ${noun}`}
        error={
          code?.ok === false
            ? code.message
            : copied === false
              ? 'The browser would not copy it. Select it and press Ctrl+C.'
              : undefined
        }
      >
        {(control) => (
          <textarea
            {...control}
            readOnly
            className="input h-24 text-xs break-all"
            value={link}
            onFocus={({ target }) => target.select()}
          />
        )}
      </Labelled>
    </AppDialog>
  );
}
