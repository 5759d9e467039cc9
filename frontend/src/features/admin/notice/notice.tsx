import type { Site, SiteNotice } from '@reverse-hangman/shared/contracts/site';
import { limits } from '@reverse-hangman/shared/limits';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useConnection } from '../../../platform/api/use-connection';
import { useSiteQuery } from '../../../platform/api/use-site';
import { Button } from '../../../ui/button';
import { Field, Form, Select } from '../../../ui/form';
import { Empty, Failure, Loaded } from '../../../ui/notices';
import { Columns, Panel } from '../../../ui/page';
import { Moment, Note } from '../parts';

const spans = ['5', '15', '30', '60', '240', '1440', '10080'] as const;
const hour = 60;
const day = 24 * hour;

/** Another replica may answer with the old notice for a moment, so this page does not ask again. */
function useShow(): (notice: SiteNotice | null) => void {
  const queries = useQueryClient();
  return (notice) => queries.setQueryData<Site>(['site'], (site) => site && { ...site, notice });
}

function NewNotice({ replaces }: { replaces: boolean }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const show = useShow();
  const [text, setText] = useState('');
  const [span, setSpan] = useState<(typeof spans)[number]>('30');
  const post = useMutation({
    mutationFn: () =>
      call((api) => api('PUT /admin/notice', { body: { text, minutes: Number(span) } })),
    onSuccess: show,
  });

  function labelOf(minutes: number): string {
    if (minutes < hour) return t('host.notice.minutes', { count: minutes });
    if (minutes < day) return t('host.notice.hours', { count: minutes / hour });
    return t('host.notice.days', { count: minutes / day });
  }

  return (
    <Form busy={post.isPending} onSubmit={() => post.mutate()}>
      <Field
        spellCheck
        label={t('host.notice.text')}
        hint={t('host.notice.hint', { max: limits.siteNoticeLength })}
        maxLength={limits.siteNoticeLength}
        value={text}
        onChange={(typed) => setText(typed.replace(/\p{Cc}/gu, ' '))}
      />
      <Select
        label={t('host.notice.lasts')}
        values={spans}
        value={span}
        labelOf={(value) => labelOf(Number(value))}
        onChange={setSpan}
      />
      <Button type="submit" look="filled" busy={post.isPending} disabled={text.trim() === ''}>
        {t(replaces ? 'host.notice.replace' : 'host.notice.post')}
      </Button>
      <Failure error={post.error} />
    </Form>
  );
}

function Shown({ notice }: { notice: SiteNotice }): ReactNode {
  const { t } = useTranslation();
  const { call } = useConnection();
  const show = useShow();
  const withdraw = useMutation({
    mutationFn: () => call((api) => api('DELETE /admin/notice')),
    onSuccess: () => show(null),
  });
  return (
    <>
      <div>
        <bdi>{notice.text}</bdi>
        <Note>
          {t('host.notice.until')} <Moment at={notice.until} />
        </Note>
      </div>
      <div>
        <Button busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
          {t('host.notice.withdraw')}
        </Button>
      </div>
      <Failure error={withdraw.error} />
    </>
  );
}

export default function Notice(): ReactNode {
  const { t } = useTranslation();
  return (
    <Loaded query={useSiteQuery()}>
      {({ notice }) => (
        <Columns>
          <Panel title={t('host.notice.title')}>
            <p>{t('host.notice.about')}</p>
            <NewNotice replaces={notice !== null} />
          </Panel>
          <Panel title={t('host.notice.shown')}>
            {notice ? <Shown notice={notice} /> : <Empty>{t('host.notice.none')}</Empty>}
          </Panel>
        </Columns>
      )}
    </Loaded>
  );
}
