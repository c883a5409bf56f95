import { dequal } from 'dequal';
import { digestOfView, updateTo, type Delivery, type Down } from './messages';
import type { TableView } from './view';
import { MAX_TEXT_BYTES } from './wire';

/** Well under the relay's limit, even in a script whose letters take three bytes. */
const MOST_LETTERS = MAX_TEXT_BYTES / 4;

function firstThatFit(deliveries: Delivery[]): Delivery[] {
  let letters = 0;
  return deliveries.filter((each, at) => (letters += JSON.stringify(each).length) < MOST_LETTERS || at === 0);
}

type Rest = Omit<Down, 'view' | 'deliveries'>;

/** What has gone to one seat on this connection, so that nothing goes twice unless it is asked for again. */
export class Outbox {
  private view: TableView | undefined;
  private delivered = 0;
  private rest: Rest | undefined;

  /** The seat may have missed anything. It says which view it has. */
  forget(heldView: string): void {
    if (this.view && digestOfView(this.view) !== heldView) this.view = undefined;
    this.rest = undefined;
  }

  /** The message that brings the seat up to date, if it is not. */
  next(rest: Rest, view: TableView, pending: Delivery[]): Down | undefined {
    if (rest.sitting !== this.rest?.sitting) this.delivered = 0;
    const deliveries = firstThatFit(pending.filter(({ number }) => number > this.delivered));
    const update = dequal(view, this.view) ? undefined : updateTo(view, this.view);
    if (!update && deliveries.length === 0 && dequal(rest, this.rest)) return undefined;
    [this.view, this.rest, this.delivered] = [view, rest, deliveries.at(-1)?.number ?? this.delivered];
    return { ...rest, view: update, deliveries };
  }
}
