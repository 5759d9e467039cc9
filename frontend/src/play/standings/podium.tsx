import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/format';
import { Doodle } from '../../ui/icon';
import { Spoken } from '../../ui/notices';
import { Face } from '../players/face';
import { markerOfPlayer } from '../players/marker';
import { nameOf } from '../players/names';
import styles from './podium.module.css';
import type { Step } from './rows';

const mostOnStep = 3;

export function winnersText(t: TFunction, [top]: readonly Step[]): string {
  if (!top) return t('party.podium.nobody');
  if (top.players.length > mostOnStep) return t('party.podium.many');
  const names = top.players.map((player) => isolate(nameOf(t, player)));
  return t('party.podium.wins', { names, count: names.length });
}

interface PodiumProps {
  steps: readonly Step[];
  /** Whether the steps are known to hold everybody who belongs on them. */
  isWhole: boolean;
}

/** As large as the font around it. */
export function Podium({ steps, isWhole }: PodiumProps): ReactNode {
  const { t } = useTranslation();
  if (steps.length === 0) return null;
  return (
    <ol aria-label={t('party.podium.title')} className={styles.podium}>
      {steps.map(({ place, points, players }) => {
        const shown = players.slice(0, mostOnStep);
        const count = players.length - shown.length;
        return (
          <li key={place} data-place={place} data-sharing={shown.length}>
            <Spoken>{t('party.place', { place })}</Spoken>
            <div className={styles.winners}>
              {place === 1 && (
                <Doodle viewBox="0 0 32 20" className={styles.crown}>
                  <path d="M5 18 2 4.5l8 6.5L16 2l6 9 8-6.5L27 18q-11-1.5-22 0Z" />
                </Doodle>
              )}
              <span>
                {shown.map((player) => (
                  <i key={player.id} data-seat={markerOfPlayer(player)}>
                    <Face playerId={player.id} />
                  </i>
                ))}
              </span>
              {shown.map((player) => (
                <bdi key={player.id}>{nameOf(t, player)}</bdi>
              ))}
              {count > 0 && (
                <small>{isWhole ? t('party.more', { count }) : t('party.others')}</small>
              )}
            </div>
            <p className={styles.step}>
              <b aria-hidden>{place}</b>
              {t('match.points', { count: points })}
            </p>
          </li>
        );
      })}
    </ol>
  );
}
