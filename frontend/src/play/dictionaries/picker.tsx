import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { Loading } from '../../ui/notices';
import { choose } from './choice';
import type { Plan } from './obstacles';
import styles from './picker.module.css';
import { useDictionaryName } from './use-dictionary';

const Catalogue = lazy(() => import('./catalogue'));

interface DictionaryPickerProps {
  /** A dictionary's id. */
  value: string;
  /** What cannot be used for this is shown with the reason, and cannot be picked. */
  plan: Plan;
  onChange?: (id: string) => void;
}

/** Names the dictionary in use, and opens the choice of another, which is remembered. */
export function DictionaryPicker({ value, plan, onChange }: DictionaryPickerProps): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const name = useDictionaryName(value);

  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.picker}
        onClick={() => setOpen(true)}
      >
        <small>{t('dictionaries.label')}</small> <b>{name}</b>
        <Icon name="forth" />
      </button>
      <Dialog wide title={t('dictionaries.title')} open={open} onClose={() => setOpen(false)}>
        <Suspense fallback={<Loading />}>
          {open && (
            <Catalogue
              value={value}
              plan={plan}
              onPick={(choice) => {
                setOpen(false);
                choose(choice);
                onChange?.(choice.id);
              }}
            />
          )}
        </Suspense>
      </Dialog>
    </>
  );
}
