import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { ShowdownView } from '@reverse-hangman/shared/contracts/showdown';
import { hands } from '@reverse-hangman/shared/games/rock-paper-scissors/terms';
import { Fragment, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { about, seatName, seatToPlay, type Seating } from '../../play/seats';
import type { SummaryProps } from '../../play/tiebreak';
import { Doodle } from '../../ui/icon';
import {
  choiceText,
  pairShown,
  type Choice,
  type ShowdownKind,
  type ShowdownMove,
} from './narration';
import styles from './showdown.module.css';

const strokes: Record<Choice, string> = {
  rock: 'M7 35Q5 27 11 20l8-9q8-2 15 2 7 8 8 19l-6 7q-13 3-24 0ZM19 11l3 10-8 7M22 21l11 3M30 33l3-2',
  paper:
    'M11 6q10-1 19-1l9 9q0 15-1 29-14 1-28 0 2-19 1-37ZM30 5v10l9-1M17 22l15-1M17 29h15M17 36l9-1',
  scissors:
    'M13 4q7 15 17 29M35 4Q28 19 18 33M18 33c-8-5-14 8-6 10 5 1 8-5 6-10M30 33c8-5 14 8 6 10-5 1-8-5-6-10',
  1: 'M16 27 15 7c0-5 7-5 7 0l1 17c1-4 6-3 6 1 2-3 6-2 6 2 2-2 5-1 4 3 0 9-4 14-13 14S11 38 10 31q1-6 8-3l7 4',
  2: 'M16 27 10 9c-1-5 5-6 7-2l5 15 4-16c2-4 8-3 7 2l-3 17c2-2 5-1 5 2 2-2 5-1 4 3 0 9-4 14-13 14S11 38 10 31q1-6 8-3l7 4',
};

function ChoicePicture({ choice }: { choice: Choice }): ReactNode {
  return (
    <Doodle viewBox="0 0 48 48">
      <path d={strokes[choice]} />
    </Doodle>
  );
}

const choicesIn = { 'rock-paper-scissors': hands, 'odds-and-evens': [1, 2] } as const;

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

interface RevealProps {
  game: Seating;
  /** By seat. */
  choices: readonly Choice[];
}

function Reveal({ game, choices }: RevealProps): ReactNode {
  const { t } = useTranslation();
  return (
    <p className={styles.reveal}>
      {choices.map((choice, seat) => (
        <Fragment key={seat}>
          {seat > 0 && <small> {t('showdown.versus')} </small>}
          <span data-seat={seat}>
            <ChoicePicture choice={choice} />
            {choiceText(t, game, choice, seat)}
          </span>
        </Fragment>
      ))}
    </p>
  );
}

export function TiebreakSummary({ game, view, winner }: SummaryProps<ShowdownKind>): ReactNode {
  const choices = winner === undefined ? pairShown(view) : view.shown.at(-1);
  return choices && <Reveal key={view.shown.length} game={game} choices={choices} />;
}

interface DuelProps {
  game: Seating;
  view: ShowdownView<Choice>;
  /** By seat: the choices that lie open. */
  open: readonly (Choice | undefined)[] | undefined;
}

/** A card for each side: empty, face down once it has chosen, and then face up. */
export function Duel({ game, view, open }: DuelProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.duel}>
      {view.chosen.map((hasChosen, seat) => {
        const choice = open?.[seat];
        const face = choice ? 'up' : hasChosen ? 'down' : 'none';
        return (
          <figure key={seat} data-seat={seat} data-won={view.winner === seat}>
            <div key={face} aria-hidden data-face={face}>
              {choice ? <ChoicePicture choice={choice} /> : hasChosen && '?'}
            </div>
            <figcaption>
              {choice ? choiceText(t, game, choice, seat) : seatName(t, game, seat)}
            </figcaption>
          </figure>
        );
      })}
    </div>
  );
}
