const MAX_MIB = 64;
const MAX_MEGAPIXELS = 64;

/** The reader needs no more, and a phone has little memory. */
const LONGEST_SIDE = 2048;

function contextOf(width: number, height: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

export function pixelsOf(
  source: CanvasImageSource,
  width: number,
  height: number,
  longestSide = LONGEST_SIDE,
): ImageData {
  const scale = Math.min(1, longestSide / Math.max(width, height));
  const context = contextOf(Math.ceil(width * scale), Math.ceil(height * scale));
  const { canvas } = context;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

/** A quarter turn clockwise. */
export async function turned(pixels: ImageData): Promise<ImageData> {
  const context = contextOf(pixels.height, pixels.width);
  const bitmap = await createImageBitmap(pixels);
  context.setTransform(0, 1, -1, 0, pixels.height, 0);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.getImageData(0, 0, pixels.height, pixels.width);
}

async function whyNoPicture(file: File): Promise<string> {
  if (file.size === 0) return 'it is empty';
  const isHeic = (
    await file
      .slice(4, 11)
      .text()
      .catch(() => '')
  ).match(/^ftyp(he[iv]|mif)/);
  return isHeic
    ? 'this browser cannot show HEIC; export it as a JPEG, or on an iPhone choose Settings, Camera, Formats, Most Compatible'
    : 'it is not a picture, or is damaged; give a JPEG, PNG, WebP, BMP or GIF';
}

/** The browser decodes it, and turns it upright. */
export async function decode(file: File): Promise<ImageData> {
  const refusal = (cause: string) => new Error(`“${file.name}” was not read: ${cause}`);
  if (file.size > MAX_MIB << 20) throw refusal(`it is over ${MAX_MIB} MiB`);
  const bitmap = await createImageBitmap(file).catch(async () => {
    throw refusal(await whyNoPicture(file));
  });
  try {
    if (bitmap.width * bitmap.height > MAX_MEGAPIXELS * 1e6) {
      throw refusal(`it has over ${MAX_MEGAPIXELS} megapixels; scale it down`);
    }
    return pixelsOf(bitmap, bitmap.width, bitmap.height);
  } finally {
    bitmap.close();
  }
}
