import { Mail } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { orderOf } from '../../play/log/entry';
import { headingOfMessage } from '../../play/log/message-words';
import { isMessage, type MessageEntry } from '../../play/log/messages';
import { readUpToKey } from '../../save/browser/keys';
import { useCachedLog, useStore, useTable } from '../../store/context';
import { Button } from '../../ui/Button';
import { MessageBody } from '../common/messages/MessageBody';
import { UNDER_HEADER } from '../common/Toast';

/** An older message is left to the Journal, so that a restored backup does not deliver a whole campaign again. */
const FRESH_MS = 24 * 60 * 60_000;

interface CardProps {
  entry: MessageEntry;
  heading: string;
  waiting: number;
  onPutAway: () => void;
  onReply: () => void;
}

function MessageCard({ entry, heading, waiting, onPutAway, onReply }: CardProps): ReactElement {
  const isFighting = useTable(({ seat }) => !!seat?.view?.fight);
  // A phone has no room to spare, so for someone who is typing or fighting it comes as one line.
  const [isSealed, setSealed] = useState(
    () => matchMedia('(width < 40rem)').matches && (isFighting || !!document.activeElement?.matches('input, textarea')),
  );
  return (
    <section
      aria-label={heading}
      className="rise grid grid-cols-1 gap-1.5 rounded-xl border border-accent bg-card px-3 py-1.5 shadow-2xl"
    >
      <div className="flex items-center justify-between gap-2">
        <h2 className="heading flex items-center gap-2 text-lg text-accent">
          <Mail /> <span className="wraps">{heading}</span>
        </h2>
        {isSealed && <Button onClick={() => setSealed(false)}>Read</Button>}
      </div>
      {!isSealed && (
        <>
          <div tabIndex={0} className="grid max-h-[34dvh] grid-cols-1 gap-2 overflow-y-auto">
            <MessageBody entry={entry} />
          </div>
          <div className="flex items-center gap-1.5 pb-0.5">
            <p className="caption mr-auto">{waiting > 0 ? `${waiting} more to read` : 'Kept in the Journal'}</p>
            <Button onClick={onReply}>Reply</Button>
            <Button onClick={onPutAway}>Put away</Button>
          </div>
        </>
      )}
    </section>
  );
}

interface Props {
  /** The seated hero, or the party that the GM hosts. */
  readerId: string;
  onReply: (entry: MessageEntry) => void;
}

/**
 * The oldest message from the other end that has not been read. It lies over the log or, on a phone, hangs under the header
 * as a toast does. It takes no focus.
 */
export function Inbox({ readerId, onReply }: Props): ReactElement {
  const { repository, world } = useStore();
  const key = readUpToKey(readerId);
  const [readUpTo, setReadUpTo] = useState(() => Number(repository.storage.read(key)));
  const [entry, ...more] = (useCachedLog(readerId)?.entries ?? [])
    .filter(isMessage)
    .filter((each) => each.relayed && orderOf(each) > readUpTo && world.now() - each.at < FRESH_MS);

  function putAway(read: MessageEntry): void {
    repository.storage.write(key, `${orderOf(read)}`);
    setReadUpTo(orderOf(read));
  }

  return (
    <div aria-live="polite" className={`${UNDER_HEADER} sm:fixed sm:right-3 sm:bottom-16 sm:z-20 sm:w-90 print:hidden`}>
      {entry && (
        <MessageCard
          key={entry.id}
          entry={entry}
          heading={headingOfMessage(entry, readerId)}
          waiting={more.length}
          onPutAway={() => putAway(entry)}
          onReply={() => {
            putAway(entry);
            onReply(entry);
          }}
        />
      )}
    </div>
  );
}
