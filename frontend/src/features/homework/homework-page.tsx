import { hiddenListId } from '@reverse-hangman/shared/word-lists';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { isBundled } from '../../play/dictionaries/names';
import { useDictionary } from '../../play/dictionaries/use-dictionary';
import { Loaded } from '../../ui/notices';
import { HomeworkForm } from './homework-form';

export default function HomeworkPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useDictionary(id);
  // The list's own page says what has become of it.
  const toList = <Navigate to={`/lists/${encodeURIComponent(id)}`} replace />;
  if (isBundled(id) || id === hiddenListId) return toList;
  return <Loaded query={query}>{(list) => (list ? <HomeworkForm list={list} /> : toList)}</Loaded>;
}
