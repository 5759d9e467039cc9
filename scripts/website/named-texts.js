// Finds the texts that some code can ask for, by the keys that it spells out.

/** @typedef {{ [key: string]: string | Texts }} Texts */

const placeholder = /\$\{[^{}]*\}/g;
/** A string or template that could be a key. One may stand in another's placeholder. */
const literal = /["'`](?=((?:[\w.-]|\$\{[^{}]*\})+)["'`])/g;

/**
 * @param {string} code
 * @returns {RegExp} It also matches what lies under a key, and its forms, such as `_one`.
 */
function keysIn(code) {
  const patterns = [...code.matchAll(literal)]
    .map(([, key = '']) => key.replace(placeholder, '*'))
    .filter((key) => key.includes('.') && /[a-z]/.test(key))
    .map((key) => key.replaceAll('.', '\\.').replaceAll('*', '[^.]*'));
  return new RegExp(`^(${patterns.join('|')})([._]|$)`);
}

/**
 * @param {Texts} texts
 * @param {RegExp} keys
 * @param {string} path
 * @returns {Texts}
 */
const matching = (texts, keys, path) =>
  Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]) => {
      const kept = typeof text === 'string' ? text : matching(text, keys, `${path}${name}.`);
      const isKept = typeof kept === 'string' ? keys.test(path + name) : Object.keys(kept).length;
      return isKept ? [[name, kept]] : [];
    }),
  );

/**
 * @param {Texts} texts
 * @param {string} code
 * @returns {Texts}
 */
export const namedTexts = (texts, code) => matching(texts, keysIn(code), '');
