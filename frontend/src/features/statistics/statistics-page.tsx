import type { Api } from '@reverse-hangman/shared/client/api';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../ui/page';
import { BarChart, type Bar } from './bar-chart';
import styles from './statistics.module.css';

const limit = 10;

async function mostUsedWords(api: Api): Promise<Bar[]> {
  const { items } = await api.wordStats({ limit });
  return items.map(({ word, count }) => ({ label: word, value: count }));
}

async function hardestWords(api: Api): Promise<Bar[]> {
  const { items } = await api.wordStats({ limit, sort: 'hardest' });
  return items.map(({ word, averagePoints }) => ({ label: word, value: averagePoints }));
}

async function firstLetters(api: Api): Promise<Bar[]> {
  const { items } = await api.firstLetterStats({ limit });
  return items.map(({ letter, count }) => ({ label: letter.toUpperCase(), value: count }));
}

export default function StatisticsPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('statistics.title')} intro={t('statistics.intro')}>
      <div className={styles.charts}>
        <BarChart name="count" load={mostUsedWords} />
        <BarChart name="hardest" load={hardestWords} />
        <BarChart name="firstLetters" load={firstLetters} />
      </div>
    </Page>
  );
}
