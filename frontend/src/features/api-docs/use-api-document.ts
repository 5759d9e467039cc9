import type { ApiDocument } from '@reverse-hangman/shared/openapi/format';
import { createContext, use } from 'react';

export const ApiDocumentContext = createContext<ApiDocument | null>(null);

export function useApiDocument(): ApiDocument {
  const api = use(ApiDocumentContext);
  if (!api) throw new Error('There is no ApiDocumentContext above this component.');
  return api;
}
