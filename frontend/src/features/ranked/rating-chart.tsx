import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Doodle } from '../../ui/doodle';
import { Empty } from '../../ui/notices';
import { penPath, plot } from './plot';
import styles from './ranked.module.css';
import { shiftOf } from './ranking';

const frame = { left: 40, right: 350, top: 12, bottom: 138 };

/** More dots than this would run into each other. */
const mostDots = 25;

function Readout({ changes }: { changes: RatingChange[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <div className={styles.readout}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t('profile.when')}</th>
            <th scope="col">{t('leaderboard.rating')}</th>
            <th scope="col">{t('profile.change')}</th>
          </tr>
        </thead>
        <tbody>
          {changes.map((change) => (
            <tr key={change.gameId}>
              <th scope="row">{t('myGames.when', { when: new Date(change.at) })}</th>
              <td>{shiftOf(change).after}</td>
              <td>{t('ranked.difference', { ...shiftOf(change) })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** `changes` come newest first. A screen reader gets them as a table. */
export function RatingChart({ changes }: { changes: RatingChange[] }): ReactNode {
  const { t } = useTranslation();
  const [first, last] = [changes.at(-1), changes[0]];
  if (!first || !last) return <Empty>{t('profile.noRatings')}</Empty>;
  const ratings = [first.before, ...changes.map(({ rating }) => rating).reverse()];
  const { points, rules } = plot(ratings, frame);

  return (
    <figure className={styles.chart}>
      <figcaption>{t('profile.chart')}</figcaption>
      <Doodle viewBox="0 0 360 162">
        {rules.map(({ rating, y }) => (
          <g key={rating}>
            <text x={0} y={y + 4}>
              {rating}
            </text>
            <path d={`M${frame.left - 6} ${y}H${frame.right + 6}`} />
          </g>
        ))}
        <path d={penPath(points)} />
        {points.slice(points.length > mostDots ? -1 : 0).map(({ x, y }) => (
          <circle key={x} cx={x} cy={y} r={3.2} />
        ))}
        <text x={frame.left - 6} y={158}>
          {t('profile.day', { when: new Date(first.at) })}
        </text>
        <text x={frame.right + 6} y={158} textAnchor="end">
          {t('profile.day', { when: new Date(last.at) })}
        </text>
      </Doodle>
      <Readout changes={changes} />
    </figure>
  );
}
