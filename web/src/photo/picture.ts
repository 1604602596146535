const MAX_MIB = 64;
const MAX_MEGAPIXELS = 64;

/** The reader needs no more, and a phone has little memory. */
const LONGEST_SIDE = 2048;

export function pixelsOf(source: CanvasImageSource, width: number, height: number): ImageData {
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: Math.ceil(width * scale),
    height: Math.ceil(height * scale),
  });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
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
