import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/isolate';
import { Panel } from '../../ui/panel';
import { ListProblem } from './list-problem';
import { Questions } from './questions';
import { Reading } from './reading';
import { SaveForm } from './save-form';
import { SourceForm } from './source-form';
import { usePreview } from './use-preview';

/** From pasted text or a file, by way of its preview, to a saved list. */
export function NewList(): ReactNode {
  const { t } = useTranslation();
  const { previewed, pending, error, read, discard } = usePreview();
  const area = useRef<HTMLDivElement>(null);
  const source = previewed?.source;
  const shownSource = useRef(source);
  const problem = error && <ListProblem error={error} />;

  // Each of the two steps takes away the control that led to it.
  useEffect(() => {
    if (source !== shownSource.current) area.current?.focus();
    shownSource.current = source;
  }, [source]);

  return (
    <div ref={area} tabIndex={-1}>
      {previewed ? (
        <Panel title={t('lists.preview')}>
          {source instanceof File && (
            <p>
              {t('lists.readAs', {
                name: isolate(source.name),
                encoding: previewed.preview.encoding,
              })}
            </p>
          )}
          <Questions
            preview={previewed.preview}
            answers={(pending ?? previewed).answers}
            onAnswer={(answers) => read({ source: previewed.source, answers })}
          />
          {problem}
          <Reading preview={previewed.preview} />
          <SaveForm {...previewed} outdated={pending !== undefined} onBack={discard} />
        </Panel>
      ) : (
        <Panel title={t('lists.new')}>
          <SourceForm
            busy={pending !== undefined}
            onSource={(next) => read({ source: next, answers: {} })}
          />
          {problem}
        </Panel>
      )}
    </div>
  );
}
