/**
 * Asks for the faces while the first render keeps the processor busy. Any earlier, they would take
 * the line from the script that the render waits for.
 */
export function loadFonts(): void {
  for (const face of ['Patrick Hand', 'Atkinson Hyperlegible Next Variable'])
    document.fonts.load(`1em "${face}"`, 'a').catch(() => undefined);
}
