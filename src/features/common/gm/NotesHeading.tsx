import { LockKeyhole } from 'lucide-react';
import type { ReactElement } from 'react';

/** The heading of the GM's notes, which says that they are private. */
export function NotesHeading({ className }: { className: string }): ReactElement {
  return (
    <div className={`flex items-center gap-2 ${className}`}>
      <h2 className="heading text-muted">Notes</h2>
      <p className="caption flex items-center gap-1">
        <LockKeyhole className="size-3!" /> Only you see these
      </p>
    </div>
  );
}
