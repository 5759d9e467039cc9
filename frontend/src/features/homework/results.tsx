import type { Challenge } from '@reverse-hangman/shared/contracts/challenge';
import { limits } from '@reverse-hangman/shared/limits';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useTimeout } from '../../platform/hooks';
import { Button, ButtonRow } from '../../ui/button';
import { Field } from '../../ui/form';
import { Empty, Failure, Loaded } from '../../ui/notices';
import { Options } from '../../ui/options';
import { CsvButton } from './csv-button';
import { Grid, type Spot } from './grid';
import { Practice } from './practice';
import { PupilDialog } from './pupil-dialog';
import styles from './results.module.css';
import { orders, pupilsPerPage, useSheet, useView } from './use-sheet';

/** The grid with all that belongs to it, once somebody has played. */
export function Results({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  const [view, change] = useView();
  const { order, search, cursors } = view;
  const query = useSheet(challenge, view);
  const [typed, setTyped] = useState(search);
  const [opened, open] = useState<Spot>();
  const area = useRef<HTMLElement>(null);
  useTimeout(() => change({ search: typed.trim() }), typed.trim() === search ? null : 250, typed);

  // The last pupil of the last page may have been removed.
  const isPastEnd = cursors.length > 0 && !query.isPlaceholderData && query.data?.rows.length === 0;
  useTimeout(() => change({ cursors: cursors.slice(0, -1) }), isPastEnd ? 0 : null, cursors.length);

  async function afterRemoval(): Promise<void> {
    await query.refetch();
    // The pupil's row had the focus before the dialog did.
    area.current?.querySelector<HTMLDialogElement>('dialog[open]')?.close();
    area.current?.focus({ preventScroll: true });
  }

  return (
    <section ref={area} tabIndex={-1} aria-label={t('homework.results')} className={styles.results}>
      <div className={styles.tools}>
        <div>
          <h2>{t('homework.results')}</h2>
          <p className={styles.soft}>{t('homework.grid.hint')}</p>
        </div>
        {(challenge.playerCount > pupilsPerPage || typed) && (
          <Field
            type="search"
            label={t('homework.find')}
            dir="auto"
            autoComplete="off"
            maxLength={limits.nameLength}
            value={typed}
            onChange={setTyped}
          />
        )}
        <Options
          legend={t('homework.order.legend')}
          values={orders}
          value={order}
          labelOf={(one) => t(`homework.order.${one}`)}
          onChange={(one) => change({ order: one })}
        />
      </div>
      <Loaded query={query}>
        {(sheet) => {
          const { rows, next, words } = sheet;
          const first = cursors.length * pupilsPerPage + 1;
          const busy = query.isPlaceholderData;
          return (
            <>
              <Failure error={query.error ?? query.failureReason} />
              {rows.length > 0 ? (
                <Grid key={sheet.cursor} challenge={challenge} sheet={sheet} onOpen={open} />
              ) : (
                <Empty>{t('homework.noMatch')}</Empty>
              )}
              {(next !== null || first > 1) && (
                <nav aria-label={t('homework.pages.label')} className={styles.pages}>
                  <Button
                    busy={busy || first === 1}
                    onClick={() => change({ cursors: cursors.slice(0, -1) })}
                  >
                    {t('homework.pages.back')}
                  </Button>
                  <span role="status">
                    {t('homework.pages.shown', { first, last: first + rows.length - 1 })}
                  </span>
                  <Button
                    busy={busy || next === null}
                    onClick={() => next && change({ cursors: [...cursors, next] })}
                  >
                    {t('homework.pages.forth')}
                  </Button>
                </nav>
              )}
              <ButtonRow>
                <CsvButton challenge={challenge} />
                <Practice challenge={challenge} words={words} />
              </ButtonRow>
              <PupilDialog
                challenge={challenge}
                row={rows.find(({ player }) => player.id === opened?.playerId)}
                number={opened?.number}
                onShowAll={() => open(opened && { playerId: opened.playerId })}
                onClose={() => open(undefined)}
                onRemoved={afterRemoval}
              />
            </>
          );
        }}
      </Loaded>
    </section>
  );
}
