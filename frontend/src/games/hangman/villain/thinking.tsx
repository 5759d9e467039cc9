import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { capital } from '../../../play/letters/writing';
import { storedValue } from '../../../platform/storage/stored-value';
import { useStored } from '../../../platform/storage/use-stored';
import { Toggle } from '../../../ui/toggle';
import type { HangmanView } from '../game/game';
import styles from './thinking.module.css';

const wanted = storedValue<boolean>('localStorage', 'villain-thinking');

export function ThinkingSwitch(): ReactNode {
  const { t } = useTranslation();
  const on = useStored(wanted) ?? false;
  return <Toggle label={t('hangman.thinking.switch')} on={on} toggle={() => wanted.set(!on)} />;
}

/** What he knew before his latest guess, for a reader who has switched that on. */
export function ThinkingPanel({ view }: { view: HangmanView }): ReactNode {
  const { t } = useTranslation();
  const { thinking, guessed, language } = view;
  if (!useStored(wanted)) return null;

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
