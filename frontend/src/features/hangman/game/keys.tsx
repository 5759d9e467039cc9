import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../../board/marks';
import { Keyboard } from '../../../letters/keyboard';
import { TeamKeyboard } from '../../../letters/team-keyboard';
import { letterName } from '../../../letters/writing';
import { seatToPlay, yourTeam } from '../../../play/seats';
import { Markers } from '../board/markers';
import type { HangmanTable } from './game';
import styles from './keys.module.css';
import { useSlip } from './use-slip';

interface KeysProps {
  table: HangmanTable;
  alphabet: Alphabet;
}

function SlipNote({ alphabet, used }: { alphabet: Alphabet; used: Letter[] }): ReactNode {
  const { t } = useTranslation();
  const slip = useSlip(alphabet, used);
  return (
    <p aria-live="polite" className={styles.slip}>
      {slip && t(`hangman.slips.${slip.kind}`, { text: letterName(slip.text, alphabet.language) })}
    </p>
  );
}

export function Keys({ table: { game, play, pending }, alphabet }: KeysProps): ReactNode {
  const yours = seatToPlay(game) !== undefined;
  const keys = {
    alphabet,
    oneAtATime: true,
    marks: marksOf(game.view),
    lit: pending.flatMap((move) => (move.type === 'guess' ? [move.letter] : [])),
    onLetter: yours ? (letter: Letter) => play({ type: 'guess', letter }) : undefined,
  };

  return (
    <div className={styles.keys}>
      {yours && <SlipNote alphabet={alphabet} used={game.view.guessed} />}
      <Markers>
        {yours && yourTeam(game).length > 1 ? (
          <TeamKeyboard game={game} {...keys} />
        ) : (
          <Keyboard {...keys} />
        )}
      </Markers>
    </div>
  );
}
