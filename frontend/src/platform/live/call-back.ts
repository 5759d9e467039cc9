import { playSound, type Cue } from '../sound';

let withdraw: (() => void) | undefined;

/** Pages go on setting the title meanwhile, so the news is put before each new one. */
function leadTitleWith(news: string): () => void {
  // A title reads back with its runs of spaces collapsed, and the lead must be found in it.
  const lead = `● ${news} `.replace(/\s+/g, ' ');
  function write(): void {
    if (!document.title.startsWith(lead)) document.title = lead + document.title;
    // Hearing its own write could keep the tab busy for ever.
    titles.takeRecords();
  }
  const titles = new MutationObserver(write);
  titles.observe(document.head, { childList: true, characterData: true, subtree: true });
  write();
  return () => {
    titles.disconnect();
    if (document.title.startsWith(lead)) document.title = document.title.slice(lead.length);
  };
}

function forget(): void {
  withdraw?.();
  withdraw = undefined;
}

/** Tells news to somebody who may be waiting in another tab: by a sound, and in the tab's title until they look. */
export function callBack(news: string, cue: Cue): void {
  playSound(cue);
  forget();
  if (!document.hidden) return;
  withdraw = leadTitleWith(news);
  document.addEventListener('visibilitychange', forget, { once: true });
}
