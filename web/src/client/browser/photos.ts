import type { Bytes, PhotoFault } from "../../workers/protocol";

const QUALITY = 0.85;

/** An upright JPEG. It is drawn anew, so it has none of the original's metadata. */
export async function shrinkPhoto(
  file: Bytes,
  sidePx: number,
  mostMegapixels: number,
): Promise<Bytes | PhotoFault> {
  const blob = new Blob([file]);
  try {
    // A camera's "50 megapixels" are a little over fifty million.
    if ((await pixelsIn(blob)) >= (mostMegapixels + 1) * 1_000_000) return "too_many_pixels";
    const jpeg = await asJpeg(await createImageBitmap(blob), sidePx);
    return jpeg ? new Uint8Array(await jpeg.arrayBuffer()) : "unreadable";
  } catch {
    return "unreadable";
  }
}

/** An image element knows its size without decoding. */
function pixelsIn(blob: Blob): Promise<number> {
  const image = new Image();
  return new Promise<number>((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = reject;
    image.src = URL.createObjectURL(blob);
  }).finally(() => URL.revokeObjectURL(image.src));
}

async function asJpeg(picture: ImageBitmap, sidePx: number): Promise<Blob | null> {
  const scale = Math.min(1, sidePx / Math.max(picture.width, picture.height));
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(1, Math.round(picture.width * scale));
  canvas.height = Math.max(1, Math.round(picture.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return null;
  context.fillStyle = "white";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
}
