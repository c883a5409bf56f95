import { clamp } from '../../rules/numbers';
import { ok, refuse, type Result } from '../../rules/result';
import { shorten } from '../../rules/text';

const MAX_PICTURE_MB = 20;
const MOST_BYTES = 15_000;

export const PORTRAIT_SIDE = 224;

/** The square that is kept: its middle as shares of the picture, and how far it is zoomed in. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

/** Decoding turns the picture upright, and leaves everything but its pixels behind. */
export async function openPicture(file: File): Promise<Result<ImageBitmap>> {
  const name = `“${shorten(file.name)}”`;
  if (file.size > MAX_PICTURE_MB * 1024 * 1024)
    return refuse(`${name} is larger than ${MAX_PICTURE_MB} MB, the most for a portrait.`);
  return createImageBitmap(file).then(ok, () =>
    refuse(`${name} is not a picture that this browser can open. Try a JPEG, PNG or WebP.`),
  );
}

const sideOf = ({ width, height }: ImageBitmap, zoom: number): number => Math.min(width, height) / zoom;

/** Moves the picture by shares of the frame, and keeps the frame inside it. */
export function panned(picture: ImageBitmap, { x, y, zoom }: Crop, right = 0, down = 0): Crop {
  const along = (middle: number, by: number, length: number): number => {
    const frame = sideOf(picture, zoom) / length;
    return clamp(middle - by * frame, { min: frame / 2, max: 1 - frame / 2 });
  };
  return { x: along(x, right, picture.width), y: along(y, down, picture.height), zoom };
}

export function drawCrop(canvas: HTMLCanvasElement, picture: ImageBitmap, { x, y, zoom }: Crop): void {
  const context = canvas.getContext('2d');
  const side = sideOf(picture, zoom);
  if (!context) return;
  Object.assign(context, { fillStyle: '#ebe3d1', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, PORTRAIT_SIDE, PORTRAIT_SIDE);
  context.drawImage(
    picture,
    x * picture.width - side / 2,
    y * picture.height - side / 2,
    side,
    side,
    0,
    0,
    PORTRAIT_SIDE,
    PORTRAIT_SIDE,
  );
}

/** The best JPEG that is small enough. */
export function encodePortrait(canvas: HTMLCanvasElement): string {
  let text = '';
  for (let quality = 9; quality > 0 && (!text || 0.75 * text.length > MOST_BYTES); quality--)
    text = canvas.toDataURL('image/jpeg', quality / 10);
  return text;
}
