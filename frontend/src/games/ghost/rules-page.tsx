import { moveSecondsRange } from '@reverse-hangman/shared/games/clock';
import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Rules } from '../../play/rules';
import type { Seating } from '../../play/seats';
import { ButtonLink } from '../../ui/button';
import { Fragment } from './board';
import { Drawing } from './drawing';
import styles from './rules-page.module.css';

const pair: Seating = {
  opponent: 'local',
  seats: [0, 1].map(() => ({ players: [], computer: null })),
  yourSeats: [0, 1],
};

/** The texts hold its letters, so that it is a word of the reader's language. */
function Example({ name }: { name: 'going' | 'word' | 'deadEnd' }): ReactNode {
  const { t } = useTranslation();
  const fragment = t(`ghost.rules.examples.${name}.letters`);
  const players = Array.from(fragment, (_letter, at) => at % 2);
  const going = name === 'going';
  return (
    <figure className={styles.example}>
      <Fragment
        game={pair}
        language="en"
        spelled={{ fragment, players }}
        next={going ? players.length % 2 : undefined}
        slip={going ? undefined : players.length - 1}
      />
      <figcaption>{t(`ghost.rules.examples.${name}.text`)}</figcaption>
    </figure>
  );
}

export default function RulesPage(): ReactNode {
  const { t } = useTranslation();

  return (
    <Rules
      title={t('ghost.rules.title')}
      intro={t('ghost.rules.intro')}
      links={<ButtonLink to="/ghost">{t('ghost.play')}</ButtonLink>}
      topics={{
        turn: <Example name="going" />,
        lose: (
          <div>
            <Example name="word" />
            <Example name="deadEnd" />
          </div>
        ),
        match: <Drawing mood="boo" />,
        vocabulary: null,
        list: null,
        lesson: null,
        tips: null,
        levels: null,
        clocks: null,
        ranking: null,
      }}
      textsOf={(topic) => ({
        title: t(`ghost.rules.${topic}.title`),
        text: t(`ghost.rules.${topic}.text`, {
          minLength: defaultMinLength,
          seconds: moveSecondsRange.default,
        }),
      })}
    />
  );
}
