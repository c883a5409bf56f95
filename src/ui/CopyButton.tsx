import { Check, Copy } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, type ButtonProps } from './Button';

const isApple = (): boolean => /Mac|iPhone|iPad/.test(navigator.platform);

/** What the key that goes with Z, C and V is called on this machine. */
export const commandKey = (): string => (isApple() ? '⌘' : 'Ctrl');

/** Copies a text, and says whether it could. */
export function CopyButton({ text, children, ...button }: ButtonProps & { text: string }): ReactElement {
  const [tried, setTried] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = tried?.text === text ? tried.isCopied : undefined;
  async function copy(): Promise<void> {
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
        <p role="alert" className="text-xs text-bad">
          The browser would not copy it. Select it and press {commandKey()}+C.
        </p>
      )}
      <Button {...button} icon={isCopied ? Check : Copy} aria-disabled={!text} onClick={() => text && copy()}>
        <span aria-live="polite">{isCopied ? 'Copied' : children}</span>
      </Button>
    </>
  );
}
