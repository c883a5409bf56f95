import { counted } from '../../rules/text';

/** The heights that the margins leave, less a little for the rounding of printers. The width is the same on both. */
const PAGE_HEIGHTS = { Letter: '255mm', A4: '272mm' };

export type PageCounts = Record<keyof typeof PAGE_HEIGHTS, number>;

/** What gives way, in turn, to save a page: the filler rows, then the air between lines, then the primer. */
const FITS = ['roomy', 'bare', 'tight', 'essential'] as const;

export interface Layout {
  fit: (typeof FITS)[number];
  pages: PageCounts;
}

/** Lays a copy of a sheet out in columns the size of a page, out of sight, and takes the first fit with fewest pages. */
export function layOut(sheet: HTMLElement): Layout {
  const gauge = Object.assign(document.createElement('div'), { className: 'page-gauge' });
  const copy = gauge.appendChild(sheet.cloneNode(true) as HTMLElement);
  document.body.append(gauge);
  function count(fit: Layout['fit'], paper: keyof PageCounts, flows: boolean): number {
    gauge.style.height = PAGE_HEIGHTS[paper];
    Object.assign(copy.dataset, { fit, flows });
    // Where nothing is laid out, there is nothing to count.
    const columns = Math.round(gauge.scrollWidth / gauge.clientWidth) || 1;
    // Firefox does not split the one-page layout, which then runs out of the foot of its column.
    return gauge.scrollHeight > gauge.clientHeight ? Math.max(2, columns) : columns;
  }
  const onOnePage = FITS.find((fit) => count(fit, 'Letter', false) === 1);
  const counts = FITS.slice(1).map((fit) => ({ fit, pages: onOnePage ? 1 : count(fit, 'Letter', true) }));
  const fit = onOnePage ?? counts.reduce((best, each) => (each.pages < best.pages ? each : best)).fit;
  const pages = { Letter: count(fit, 'Letter', !onOnePage), A4: count(fit, 'A4', !onOnePage) };
  gauge.remove();
  return { fit, pages };
}

export const describePages = ({ Letter, A4 }: PageCounts): string =>
  Letter === A4 ? counted(A4, 'page') : `${counted(Letter, 'page')} on Letter, ${A4} on A4`;
