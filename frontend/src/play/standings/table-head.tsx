import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

export function TableHead(): ReactNode {
  const { t } = useTranslation();
  return (
    <thead>
      <tr>
        <th scope="col">{t('party.table.place')}</th>
        <th scope="col">{t('party.table.name')}</th>
        <th scope="col">{t('party.table.points')}</th>
      </tr>
    </thead>
  );
}
