import { makeLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { orThrow } from '@reverse-hangman/shared/result';
import { parseLexicon } from '../../lexicon';
import { seededRandom } from '../../random';
import { rules } from '../rules';

export const setupWith = (settings = {}) => ({
  lives: 6,
  powerUps: false,
  category: null,
  mistakeRate: null,
  dictionary: 'en',
  language: 'en',
  guesser: 1,
  alone: false,
  villain: false,
  ...settings,
});

/** `rare` words are never picked. */
export const lexiconOf = (common, rare = []) =>
  parseLexicon(
    [
      ...common.map((letters) => ({ letters, rarity: 0, use: 'choose' })),
      ...rare.map((letters) => ({ letters, rarity: 5, use: 'name' })),
    ]
      .map(makeLexiconLine)
      .join('\n'),
  );

/** A game to tell a story on, with its word chosen unless that is null. */
export function table(word, settings = {}, seed = 1) {
  const setup = setupWith(settings);
  const context = { random: seededRandom(seed), playerId: setup.villain ? null : 'ada', team: [] };
  const game = {
    state: rules.start(setup, context),
    view: (viewer = 'spectator') => rules.view(game.state, viewer),
    shown: () =>
      game
        .view()
        .pattern.map((cell) => cell ?? '_')
        .join(''),
    result: () => rules.result(game.state),
    attempt: (action) => rules.play(game.state, rules.toMove(game.state)[0], action, context),
    become: (state) => Object.assign(game, { state }),
    play: (action) => game.become(orThrow(game.attempt(action))),
    guess: (letters) =>
      [...letters].reduce((_, letter) => game.play({ type: 'guess', letter }), game),
    solve: (word) => game.play({ type: 'solve', word }),
    withStage: (fields) =>
      game.become({ ...game.state, stage: { ...game.state.stage, ...fields } }),
    superBlankAt: (superBlank) =>
      game.withStage({ round: { ...game.state.stage.round, superBlank } }),
    /** Opens a box that holds `powerUp`. Chance then takes the `rolls`, in order. */
    open(powerUp, ...rolls) {
      context.random = () => rolls.shift() ?? 0;
      const boxes = [powerUp, ...Array(8).fill(null)];
      return game.withStage({ boxes }).play({ type: 'box', box: 1 });
    },
  };
  if (word === null) return game;
  const given = { ...fold(word, alphabetOf(setup.language)), word };
  return game.play({ type: 'word', proposal: { given, entry: null } });
}
