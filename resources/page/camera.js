// Takes a photo, or picks one, and makes it small and upright. On plain http only a file field reaches the camera.

const LONGEST_SIDE = 1600;
const QUALITY = 0.8;

const chooser = Object.assign(document.createElement("input"), {
  type: "file",
  accept: "image/*",
  hidden: true,
});
document.documentElement.append(chooser);

/**
 * `then` is not called if the guest thinks better of it, or the camera is not allowed.
 * @param {boolean} fromLibrary
 * @param {(file: File) => void} then
 */
export function choosePhoto(fromLibrary, then) {
  if (fromLibrary) chooser.removeAttribute("capture");
  else chooser.setAttribute("capture", "environment");
  chooser.value = "";
  chooser.onchange = () => chooser.files?.[0] && then(chooser.files[0]);
  chooser.click();
}

/**
 * As a JPEG with no metadata. Gives null if the file is no picture.
 * @param {File} file
 */
export async function shrunk(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const scale = Math.min(1, LONGEST_SIDE / Math.max(image.naturalWidth, image.naturalHeight));
    const [width, height] = [Math.ceil(image.naturalWidth * scale), Math.ceil(image.naturalHeight * scale)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
    /** @type {Blob | null} */
    const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", QUALITY));
    return jpeg && new Uint8Array(await jpeg.arrayBuffer());
  } catch {
    return null;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
