import type { Drawing as DrawingName } from '@reverse-hangman/shared/games/drawing';
import { remarkOn, type Mood } from '@reverse-hangman/shared/games/hangman/villain/remarks';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { TFunction } from 'i18next';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { typewriter, useStill } from '../../../platform/preferences';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { capital, inSentence, letterName } from '../../../play/letters/writing';
import { Toggle } from '../../../ui/options';
import { Drawing } from '../drawing';
import { villainIn, type Hangman, type HangmanView } from '../game';
import { Face } from './face';
import styles from './scene.module.css';

interface Speech {
  level: Level;
  mood: Mood;
  line: string;
}

/** What the villain says as the game stands, if he is in it. */
export function speechIn(t: TFunction, game: Hangman): Speech | undefined {
  const level = villainIn(game);
  if (!level) return undefined;
  const { mood, key, values } = remarkOn({ gameId: game.id, level, view: game.view });
  const line = t(key, {
    defaultValue: '',
    letter: letterName(values.letter, game.view.language),
    word: inSentence(values.word),
  });
  return { level, mood, line };
}

export const readingMs = ({ line }: Speech): number => 1300 + 38 * line.length;

const keystrokeMs = 22;

/**
 * Types a line out, which a click or any key cuts short. Key it by the line. It is hidden from
 * screen readers, which get the line whole from the stage.
 */
function Typewriter({ line }: { line: string }): ReactNode {
  const [keystrokes, setKeystrokes] = useState(0);
  const [on, still] = [useStored(typewriter) ?? true, useStill()];
  const typing = on && !still && keystrokes < line.length;
  const typed = typing ? keystrokes : line.length;

  useEffect(() => {
    if (!typing) return undefined;
    const timer = setInterval(() => setKeystrokes((count) => count + 1), keystrokeMs);
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, () => setKeystrokes(Infinity), { signal: listening.signal });
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [typing]);

  // The rest keeps its room, so that no word jumps to the next line while it is typed.
  return (
    <p aria-hidden className={styles.bubble}>
      {line.slice(0, typed)}
      <span>{line.slice(typed)}</span>
    </p>
  );
}

const showsThinking = storedValue<boolean>('localStorage', 'villain-thinking');

export function ThinkingSwitch(): ReactNode {
  const { t } = useTranslation();
  const on = useStored(showsThinking) ?? false;
  return (
    <Toggle label={t('hangman.thinking.switch')} on={on} toggle={() => showsThinking.set(!on)} />
  );
}

/** What he knew before his latest guess, for a reader who has switched that on. */
export function ThinkingPanel({ view }: { view: HangmanView }): ReactNode {
  const { t } = useTranslation();
  const { thinking, guessed, language } = view;
  if (!useStored(showsThinking)) return null;

  return (
    <section aria-label={t('hangman.thinking.title')} className={styles.thinking}>
      <p>
        {thinking
          ? t('hangman.thinking.words', { count: thinking.words })
          : t('hangman.thinking.notYet')}{' '}
        {thinking?.mistake && <b>{t('hangman.thinking.mistake')}</b>}
      </p>
      {thinking && (
        <ol aria-label={t('hangman.thinking.letters')}>
          {thinking.letters.map(({ letter, chance }) => (
            <li
              key={letter}
              data-taken={letter === guessed.at(-1)}
              style={{ '--chance': chance } as CSSProperties}
            >
              <b lang={language}>{capital(letter, language)}</b> {t('chance.exact', { chance })}
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

interface SceneProps {
  speech: Speech;
  view: HangmanView;
  drawing: DrawingName;
}

/** The villain, what he says, and the fate that waits for him. */
export function Scene({ speech, view, drawing }: SceneProps): ReactNode {
  const { level, mood, line } = speech;
  return (
    <div className={styles.frame}>
      <div className={styles.scene}>
        <Typewriter key={line} line={line} />
        <Face key={view.guessed.length} level={level} mood={mood} />
        <Drawing view={view} drawing={drawing} silent />
      </div>
    </div>
  );
}
