import type { PartyScreen } from '@reverse-hangman/shared/contracts/party';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../../platform/i18n/format';
import { Best, Halves, Winners } from '../../../play/big-screen/leaders';
import { Word } from '../../../play/board/word';
import { MarkedLetter } from '../../../play/letters/marked-letter';
import { capital } from '../../../play/letters/writing';
import { Face } from '../../../play/players/face';
import { markerOfPlayer } from '../../../play/players/marker';
import { nameOf } from '../../../play/players/names';
import { Loading } from '../../../ui/notices';
import { Meaning } from './meaning';
import type { Party } from './party';
import { Race } from './race';
import styles from './screen-scenes.module.css';

interface SceneProps {
  party: Party;
  screen: PartyScreen;
}

function Choosing({ party, screen }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const { wordmaster, number } = party.party;
  if (!wordmaster) return <Loading>{t('party.drawing')}</Loading>;
  return (
    <Halves>
      <div className={styles.wordmaster} data-seat={markerOfPlayer(wordmaster)}>
        <Face playerId={wordmaster.id} />
        <h2>{t('party.choosing', { name: isolate(nameOf(t, wordmaster)) })}</h2>
      </div>
      {number > 1 && <Best rows={screen.players.map((row) => ({ ...row, gained: 0 }))} />}
    </Halves>
  );
}

function Guessing({ party, screen }: SceneProps): ReactNode {
  return (
    <>
      {party.language && (
        <div className={styles.riddle}>
          <div>
            <Word pattern={screen.blanks} alphabet={alphabetOf(party.language)} />
          </div>
          {screen.clue && (
            <p dir="auto" data-long={screen.clue.length > 70}>
              {screen.clue}
            </p>
          )}
        </div>
      )}
      <Race runners={screen.players} />
    </>
  );
}

const lettersShown = 8;

function MostGuessed({ party, screen, language }: SceneProps & { language: Language }): ReactNode {
  const { t } = useTranslation();
  const letters = screen.mostGuessed.slice(0, lettersShown);
  const most = Math.max(...letters.map(({ count }) => count));
  if (letters.length === 0) return null;

  return (
    <section
      aria-label={t('party.screen.mostGuessed')}
      className={styles.letters}
      data-kind={party.kind}
    >
      <h2>{t('party.screen.mostGuessed')}</h2>
      <div>
        {letters.map(({ letter, count, hit }) => (
          <p
            key={letter}
            role="img"
            aria-label={t(hit ? 'party.screen.hit' : 'party.screen.miss', {
              letter: capital(letter, language),
              count,
            })}
            data-hit={hit}
            style={{ '--share': count / most } as CSSProperties}
          >
            <small>{count}</small>
            <i />
            <MarkedLetter letter={letter} language={language} mark={hit ? 'hit' : 'safe'} />
          </p>
        ))}
      </div>
    </section>
  );
}

function Revealed({ party, screen }: SceneProps): ReactNode {
  const { t } = useTranslation();
  const count = screen.players.filter(({ status }) => status === 'won').length;
  return (
    <Halves>
      <div className={styles.answer}>
        <Meaning party={party} />
        <h2>{t('party.screen.won', { count, of: party.party.playing })}</h2>
        {party.language && <MostGuessed party={party} screen={screen} language={party.language} />}
      </div>
      <Best rows={screen.players} />
    </Halves>
  );
}

const Over = ({ screen }: SceneProps): ReactNode => <Winners rows={screen.players} />;

export const scenes = { choosing: Choosing, guessing: Guessing, revealed: Revealed, over: Over };
