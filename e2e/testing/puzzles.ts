/** A move that the puzzle takes, be it right or wrong. */
export function anyAnswer({ kind, view }) {
  if (kind === 'ghost') return { type: 'letter', letter: 'e' };
  if (view.phase === 'deciding') return { type: 'bank' };
  const letter = [...'etaoinshrdlucmfwypvbgkqjxz'].find((one) => !view.guessed.includes(one));
  return { type: 'guess', letter };
}

export async function answerOne(player, request = { kind: 'reverse-hangman' }) {
  const { body: puzzle } = await player.post('/puzzles/next', request).expect(200);
  const answer = player.post(`/puzzles/${puzzle.id}/answer`, anyAnswer(puzzle));
  return { puzzle, verdict: (await answer.expect(200)).body };
}
