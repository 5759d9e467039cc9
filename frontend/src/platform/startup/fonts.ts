const faces = ['Patrick Hand', 'Atkinson Hyperlegible Next Variable'];

/** Fetches the fonts that this text needs. It never fails: the system's own stand in. */
export const loadFonts = (text = 'a'): Promise<unknown> =>
  Promise.allSettled(faces.map((face) => document.fonts.load(`1em "${face}"`, text)));
