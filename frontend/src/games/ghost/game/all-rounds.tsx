import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Lesson } from '../board/lesson';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import styles from './game.module.css';
import type { GhostGame } from './moments';

/** Every round's lesson, to read at leisure. */
export function AllRounds({ game }: { game: GhostGame }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const { rounds, language } = game.view;

  return (
    <>
      <Button look="quiet" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('ghost.allRounds')}
      </Button>
      {open && (
        <Dialog wide open title={t('ghost.allRounds')} onClose={() => setOpen(false)}>
          <ol tabIndex={0} aria-label={t('rounds.title')} className={styles.rounds}>
            {rounds.map((round, index) => (
              <li key={index}>
                <h3>{t('replay.round', { round: index + 1 })}</h3>
                <Lesson game={game} round={round} language={language} small />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
