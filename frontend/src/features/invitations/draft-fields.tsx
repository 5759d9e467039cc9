import { daysRange } from '@reverse-hangman/shared/games/slow';
import { limits } from '@reverse-hangman/shared/limits';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { isAccount } from '../../platform/api/connection';
import { usePages } from '../../platform/api/queries';
import { usePlayer } from '../../platform/api/use-connection';
import { signUpPath } from '../../play/players/paths';
import { Select } from '../../ui/form';
import { Options, Toggle } from '../../ui/options';
import type { Draft, Invitee, obstacleToRating } from './draft';
import styles from './invitations.module.css';

interface FieldProps<Name extends keyof Draft> {
  value: Draft[Name];
  onChange: (value: Draft[Name]) => void;
}

const usualPaces = [null, daysRange.min, 3, 7, daysRange.max];

export function PaceField({ value, onChange }: FieldProps<'days'>): ReactNode {
  const { t } = useTranslation();
  const [paces] = useState(() =>
    [...new Set([...usualPaces, value])].sort((one, other) => (one ?? 0) - (other ?? 0)),
  );
  return (
    <Options
      legend={t('invite.form.days')}
      values={paces}
      value={value}
      labelOf={(days) => days ?? t('invite.form.live')}
      onChange={onChange}
    />
  );
}

function useFriends(): Invitee[] {
  const player = usePlayer();
  const { data = [] } = usePages(
    ['friends-to-invite', player?.id],
    (api, query) => api('GET /friends', { query }),
    { limit: limits.pageSize, enabled: isAccount(player) },
  );
  return data
    .flatMap(({ status, player: friend }) => (status === 'friend' ? friend : []))
    .sort((one, other) => one.name.localeCompare(other.name));
}

const keyOf = (whom: Draft['whom']): string => (typeof whom === 'string' ? whom : `to ${whom.id}`);

export function WhomField({ value, onChange }: FieldProps<'whom'>): ReactNode {
  const { t } = useTranslation();
  const [first] = useState(value);
  // A friend's own name takes the place of the one in the address.
  const choices = new Map(
    (['link', 'anybody', first, ...useFriends()] as const).map((whom) => [keyOf(whom), whom]),
  );

  function labelOf(key: string): string {
    const whom = choices.get(key) ?? first;
    if (typeof whom === 'string') return t(`invite.form.whom.${whom}`);
    return whom.name || t('invite.form.whom.unnamed');
  }

  return (
    <Select
      label={t('invite.form.whom.label')}
      values={[...choices.keys()]}
      value={keyOf(value)}
      labelOf={labelOf}
      onChange={(key) => onChange(choices.get(key) ?? first)}
    />
  );
}

type RatedFieldProps = FieldProps<'rated'> & { obstacle: ReturnType<typeof obstacleToRating> };

export function RatedField({ value, obstacle, onChange }: RatedFieldProps): ReactNode {
  const { t } = useTranslation();
  if (!obstacle)
    return <Toggle label={t('invite.form.rated')} on={value} toggle={() => onChange(!value)} />;
  return (
    <p className={styles.unrated}>
      {t(`invite.form.unrated.${obstacle}`)}{' '}
      {obstacle === 'guest' && <Link to={signUpPath('/invite')}>{t('account.signUp')}</Link>}
    </p>
  );
}
