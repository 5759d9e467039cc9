// Runs before the first paint, so that a chalkboard never flashes white.
// src/preferences names these keys.
try {
  for (const name of ['theme', 'palette', 'motion']) {
    const value = JSON.parse(localStorage.getItem(`reverse-hangman:${name}`));
    if (value) document.documentElement.dataset[name] = value;
  }
} catch {
  // Storage is blocked, so the system's theme applies.
}
