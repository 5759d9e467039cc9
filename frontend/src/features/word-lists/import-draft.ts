// An import outlasts a reload and a look at another page, until it is saved or replaced.
import type { ListOptions, ListPreview } from '@reverse-hangman/shared/contracts/word-lists';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useConnection } from '../../platform/api/use-connection';
import { storedValue } from '../../platform/storage/stored-value';
import { useStored } from '../../platform/storage/use-stored';
import type { Edit } from './edits';

/** What the teacher has said about the file. The server proposes the rest. */
export type Answers = Omit<ListOptions, 'name'>;

export interface Import {
  /** Pasted text has none. */
  fileName?: string;
  /** A character for each byte. A file that storage has no room for lasts as long as the page. */
  bytes?: string;
  answers: Answers;
  preview: ListPreview;
  edits: Edit[];
  name: string;
  /** The list, once the file is uploaded and while the edits have yet to reach it. */
  savedAs?: string;
}

const mostStoredBytes = 256 * 1024;

export const pasted = storedValue<string>('sessionStorage', 'list-draft');
const stored = storedValue<Import>('sessionStorage', 'list-import');
let largeSource: Blob | undefined;

export function sourceOf({ bytes }: Import): Blob {
  if (bytes === undefined && largeSource) return largeSource;
  return new Blob([Uint8Array.from(bytes ?? '', (byte) => byte.charCodeAt(0))]);
}

export async function beginImport(source: Blob, preview: ListPreview): Promise<void> {
  const fileName = source instanceof File ? source.name : undefined;
  largeSource = source.size > mostStoredBytes ? source : undefined;
  const bytes = largeSource
    ? undefined
    : Array.from(new Uint8Array(await source.arrayBuffer()), (byte) =>
        String.fromCharCode(byte),
      ).join('');
  const name = (fileName ?? '').replace(/\.\w+$/, '').slice(0, limits.listNameLength);
  stored.set({ fileName, bytes, answers: {}, preview, edits: [], name });
}

export function changeImport(change: Partial<Import>): void {
  const current = stored.get();
  if (current) stored.set({ ...current, ...change });
}

export function endImport(): void {
  if (stored.get()?.fileName === undefined) pasted.set(undefined);
  largeSource = undefined;
  stored.set(undefined);
}

/** The import under way. The browser asks before a reload that would lose its edits. */
export function useImport(): Import | undefined {
  const found = useStored(stored);
  const current = found?.bytes !== undefined || largeSource ? found : undefined;
  const isAtRisk = current && current.bytes === undefined && current.edits.length > 0;

  useEffect(() => {
    if (!isAtRisk) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [isAtRisk]);

  return current;
}

interface Request {
  source: Blob;
  answers: Answers;
}

export function usePreview(): UseMutationResult<ListPreview, Error, Request> {
  const { callAsPlayer } = useConnection();
  return useMutation({
    async mutationFn({ source, answers }: Request) {
      if (source.size > limits.uploadBytes) throw new ProblemError('too-large', 'Not sent.');
      if (source.size === 0)
        throw new ProblemError('invalid-request', 'Not sent.', { reason: 'empty' });
      return callAsPlayer((api) =>
        api('POST /dictionaries/preview', { body: source, query: answers }),
      );
    },
  });
}
