import type { ReactNode } from 'react';
import { useDictionaryName } from './use-dictionary';

export const DictionaryName = ({ id }: { id: string }): ReactNode => useDictionaryName(id);
