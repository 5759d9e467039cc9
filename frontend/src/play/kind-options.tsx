import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { Options } from '../ui/options';
import styles from './kind-options.module.css';

interface KindOptionsProps<Kind> {
  kinds: readonly Kind[];
  value: Kind;
  onChange: (kind: Kind) => void;
}

export function KindOptions<Kind extends GameKind>({
  kinds,
  value,
  onChange,
}: KindOptionsProps<Kind>): ReactNode {
  const { t } = useTranslation();
  const labelOf = (kind: GameKind): string => t(`kinds.${kind}`);
  return (
    <Options
      legend={t('options.game')}
      values={kinds}
      value={value}
      labelOf={labelOf}
      onChange={onChange}
    />
  );
}

/** The kind that the address names, or else the first. */
export function useKind<Kind extends GameKind>(kinds: readonly [Kind, ...Kind[]]): Kind {
  const asked = useSearchParams()[0].get('kind');
  return kinds.find((kind) => kind === asked) ?? kinds[0];
}

/** Switches the game that a page is about, in its address. */
export function KindSwitch({ kinds }: { kinds: readonly [GameKind, ...GameKind[]] }): ReactNode {
  const [, setAddress] = useSearchParams();
  return (
    <div className={styles.switch}>
      <KindOptions
        kinds={kinds}
        value={useKind(kinds)}
        onChange={(kind) => setAddress({ kind }, { replace: true })}
      />
    </div>
  );
}
