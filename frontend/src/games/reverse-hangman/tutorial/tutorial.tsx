import { pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useEffect, useReducer, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useCue } from '../../../platform/sound';
import { marksOf } from '../../../play/board/marks';
import { useDrawing } from '../../../play/drawing/choice';
import { Keyboard } from '../../../play/letters/keyboard';
import { Stage } from '../../../play/stage';
import { ButtonLink, ButtonRow } from '../../../ui/button';
import { useTitle } from '../../../ui/page';
import { Board, Decision } from '../board/board';
import { Drawing } from '../board/drawing';
import { Outcome } from '../board/outcome';
import { pictureAfter, pictureInPlay } from '../board/picture';
import { guessCue, narrate } from '../board/position';
import { StartButton } from '../start';
import { alphabet, firstLesson, follow, positionOf, wanted, word } from './lesson';
import styles from './tutorial.module.css';

const readingMs = 1800;
const letterMs = 260;

/** The round of *clock*, played from a script: the server is not involved. */
export default function Tutorial(): ReactNode {
  const { t } = useTranslation();
  const drawing = useDrawing();
  const [lesson, play] = useReducer(follow, firstLesson);
  const { step } = lesson;
  const position = positionOf(lesson);
  const [strayed, setStrayed] = useState(false);
  const ended = step.task === 'leave';
  useTitle(t('tutorial.title'));
  useCue(
    ended ? step.say : position.guessed.length,
    ended ? 'win' : guessCue(position, step.task !== 'watch'),
  );

  function guess(letter: Letter): void {
    setStrayed(step.task === 'guess' && !wanted(lesson).includes(letter));
    play({ type: 'guess', letter });
  }

  useEffect(() => {
    const [letter] = wanted(lesson);
    if (lesson.step.task !== 'watch' || !letter) return undefined;
    const delay = lesson.step.letters.startsWith(letter) ? readingMs : letterMs;
    const timer = setTimeout(() => play({ type: 'guess', letter }), delay);
    return () => clearTimeout(timer);
  }, [lesson]);

  return (
    <Stage
      title={t('tutorial.title')}
      header={
        <div className={styles.header}>
          <h2>{t('tutorial.heading')}</h2>
          <ButtonLink look="quiet" to={ended ? '/rules' : '/'}>
            {t(ended ? 'tutorial.rules' : 'tutorial.skip')}
          </ButtonLink>
        </div>
      }
      prompt={
        step.say === 'hit'
          ? t('tutorial.steps.hit', { context: drawing })
          : t(`tutorial.steps.${step.say}`)
      }
      note={strayed ? t('tutorial.strayed') : undefined}
      seat={0}
      moment={'letters' in step ? 'letters' : step.task}
      announcement={
        step.task === 'watch' || ended ? undefined : narrate(t, position, alphabet.language)
      }
      drawing={
        <Drawing {...(ended ? pictureAfter(step.outcome) : pictureInPlay(position))} seat={0} />
      }
    >
      {ended ? (
        <>
          <Outcome
            word={word}
            language={alphabet.language}
            definition={t('tutorial.definition')}
            outcome={step.outcome}
            points={pointsFor[step.outcome]}
          />
          <ButtonRow>
            <StartButton opponent="computer" look="filled" />
          </ButtonRow>
        </>
      ) : (
        <Board position={position} alphabet={alphabet} />
      )}
      {step.task === 'decide' && (
        <Decision
          offer={step.offer}
          position={position}
          alphabet={alphabet}
          onDecide={(type) => play({ type })}
        />
      )}
      {'letters' in step && (
        <Keyboard
          alphabet={alphabet}
          marks={marksOf(position)}
          lit={step.task === 'guess' ? wanted(lesson) : []}
          onLetter={guess}
        />
      )}
    </Stage>
  );
}
