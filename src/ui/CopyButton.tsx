import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, type ButtonProps } from './Button';

const isApple = (): boolean => /Mac|iPhone|iPad/.test(navigator.platform);

/** What the key that goes with Z, C and V is called on this machine. */
export const commandKey = (): string => (isApple() ? '⌘' : 'Ctrl');

function selectAll(box: HTMLTextAreaElement | null): void {
  box?.focus();
  box?.select();
}

/** Copies a text. Where the browser refuses, it shows the text, selected. It belongs in a row that wraps. */
export function CopyButton({ text, children, ...button }: ButtonProps & { text: string }): ReactElement {
  const [tried, setTried] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = tried?.text === text ? tried.isCopied : undefined;
  async function copy(): Promise<void> {
    setTried(undefined);
    try {
      await navigator.clipboard.writeText(text);
      setTried({ text, isCopied: true });
    } catch {
      setTried({ text, isCopied: false });
    }
  }
  return (
    <>
      {isCopied === false && (
        <div className="order-last grid w-full grid-cols-1 gap-1">
          <p role="alert" className="text-xs text-bad">
            {`The browser would not copy it. It is selected below: press ${commandKey()}+C.`}
          </p>
          <textarea ref={selectAll} readOnly aria-label="Text to copy" className="input text-xs" value={text} />
        </div>
      )}
      <Button {...button} icon={isCopied ? Check : Copy} aria-disabled={!text} onClick={() => text && copy()}>
        <span aria-live="polite">{isCopied ? 'Copied' : children}</span>
      </Button>
    </>
  );
}
