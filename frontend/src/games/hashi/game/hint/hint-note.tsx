import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../../../ui/button';
import styles from './hint.module.css';
import type { Lesson } from './use-hint';

interface HintNoteProps {
  lesson: Lesson;
  onTurn: (page: number) => void;
  onApply: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function HintNote({ lesson, onTurn, onApply, onClose, children }: HintNoteProps): ReactNode {
  const { t } = useTranslation();
  const { page, points, point } = lesson;
  const main = useRef<HTMLButtonElement>(null);
  const isLast = page === points.length - 1;
  const mends = point.reason === 'mistake' || point.reason === 'wrong-mark';

  // The note takes the place of the button that asked for it.
  useEffect(() => main.current?.focus(), []);

  return (
    <section
      aria-label={t('hashi.hint.ask')}
      className={styles.note}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <p>{children}</p>
      <div>
        {points.length > 1 && (
          <small>{t('hashi.hint.page', { page: page + 1, pages: points.length })}</small>
        )}
        {points.length > 1 && (
          <Button look="quiet" busy={page === 0} onClick={() => onTurn(page - 1)}>
            {t('hashi.hint.back')}
          </Button>
        )}
        <Button look="quiet" onClick={onClose}>
          {t('site.close')}
        </Button>
        <Button ref={main} look="filled" onClick={isLast ? onApply : () => onTurn(page + 1)}>
          {t(`hashi.hint.${isLast ? (mends ? 'mend' : 'apply') : 'next'}`)}
        </Button>
      </div>
    </section>
  );
}
