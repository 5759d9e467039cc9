import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../../ui/dialog';
import styles from './worktop.module.css';

const topics = {
  pointer: ['build', 'mark', 'zoom'],
  keys: ['move', 'build', 'mark', 'undo', 'zoom', 'hint'],
} as const;

export function Help({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const entry = (topic: (typeof topics.keys)[number], text: string): ReactNode => (
    <div key={topic}>
      <dt>{t(`hashi.tools.topics.${topic}`)}</dt>
      <dd>{text}</dd>
    </div>
  );
  return (
    <Dialog wide title={t('hashi.tools.help')} open={open} onClose={onClose}>
      {open && (
        <section className={styles.help} tabIndex={0} aria-label={t('hashi.tools.help')}>
          <p>{t('hashi.tools.goal')}</p>
          <h3>{t('hashi.tools.pointer.title')}</h3>
          <dl>{topics.pointer.map((topic) => entry(topic, t(`hashi.tools.pointer.${topic}`)))}</dl>
          <h3>{t('hashi.tools.keys.title')}</h3>
          <dl>{topics.keys.map((topic) => entry(topic, t(`hashi.tools.keys.${topic}`)))}</dl>
        </section>
      )}
    </Dialog>
  );
}
