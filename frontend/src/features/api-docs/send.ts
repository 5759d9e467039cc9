export interface Reply {
  status: number;
  text: string;
  /** Whether there was more. */
  cut: boolean;
}

/** An export has no end that a page could hold. */
const maxCharacters = 100_000;

function indented(text: string): string {
  try {
    return JSON.stringify(JSON.parse(text), null, 2);
  } catch {
    return text;
  }
}

export async function send(url: string, token: string | undefined): Promise<Reply> {
  const { status, body } = await fetch(url, {
    headers: token ? { Authorization: `Bearer ${token}` } : {},
    signal: AbortSignal.timeout(15_000),
  });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let text = '';
  while (reader && text.length <= maxCharacters) {
    const { done, value } = await reader.read();
    if (done) break;
    text += value;
  }
  await reader?.cancel();
  return { status, text: indented(text.slice(0, maxCharacters)), cut: text.length > maxCharacters };
}
