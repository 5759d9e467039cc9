import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { MoveOf } from '@reverse-hangman/shared/games/registry';
import type { ShowdownView } from '@reverse-hangman/shared/contracts/showdown';
import { hands } from '@reverse-hangman/shared/games/rock-paper-scissors/terms';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { about, seatToPlay } from '../../../play/seats';
import { ChoicePicture, type Choice } from './choice-picture';
import { Reveal } from './reveal';
import styles from './showdown.module.css';

const choicesIn = { 'rock-paper-scissors': hands, 'odds-and-evens': [1, 2] } as const;

export type ShowdownKind = keyof typeof choicesIn;
export type ShowdownMove = MoveOf<ShowdownKind>;

const moveFor = (choice: Choice): ShowdownMove =>
  typeof choice === 'number' ? { type: 'show', fingers: choice } : { type: 'throw', hand: choice };

interface ShowdownProps {
  game: Game;
  kind: ShowdownKind;
  view: ShowdownView<Choice> & { odds?: Seat };
  onMove: (move: ShowdownMove, seat: Seat) => void;
}

/** Two hidden choices, as a game of its own or as a tiebreak. One device chooses seat by seat. */
export function Showdown({ game, kind, view, onMove }: ShowdownProps): ReactNode {
  const { t } = useTranslation();
  const seat = seatToPlay(game);
  const drawn = view.shown.at(-1);
  // The view keeps a choice even from the one who made it.
  const [picked, setPicked] = useState<Choice>();
  const ready = view.chosen.indexOf(true);

  return (
    <div className={styles.showdown}>
      <div role="status">
        {drawn && <Reveal key={view.shown.length} game={game} choices={drawn} />}
        <p>
          {drawn && t('showdown.draw')}{' '}
          {view.odds !== undefined && t('showdown.odds', about(t, game, view.odds))}{' '}
          {ready >= 0 && t('showdown.hidden', about(t, game, ready))}
        </p>
      </div>
      {/* Keyed, so that no focus ring tells the second player what the first one chose. */}
      <div key={seat} role="group" aria-label={t(`kinds.${kind}`)} className={styles.choices}>
        {choicesIn[kind].map((choice) => (
          <button
            key={choice}
            type="button"
            disabled={seat === undefined}
            data-picked={seat === undefined && choice === picked}
            onClick={() => {
              setPicked(choice);
              if (seat !== undefined) onMove(moveFor(choice), seat);
            }}
          >
            <ChoicePicture choice={choice} />
            {t(`showdown.choices.${choice}`)}
          </button>
        ))}
      </div>
    </div>
  );
}
