/** Laying out before the fonts arrive would search the system's fonts for every symbol, and then lay out again. */
export function loadFonts(): Promise<unknown> {
  return Promise.all(Array.from(document.fonts, (font) => font.load()));
}
