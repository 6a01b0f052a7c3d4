import { type ReactNode, useEffect, useState } from 'react';
import { download } from '../../device/files.ts';
import { Icon } from '../../ui/icon.tsx';
import { useSession } from '../session.ts';
import styles from './book.module.css';
import { resultsCsv } from './csv.ts';
import { Reading } from './notices.tsx';
import { ResultList } from './result-list.tsx';
import { useBook } from './use-book.ts';
import { countOf } from './wording.ts';

/** Every result, and the file of them all. */
export function ResultsTab(): ReactNode {
  const { code, regulars } = useSession().room;
  const [isSaving, setSaving] = useState(false);
  const { page, results, isShort } = useBook(() => !isSaving);
  useEffect(() => {
    if (!isSaving || isShort) return;
    setSaving(false);
    download(`taproom-${code}-results.csv`, resultsCsv(results, { ...page, regulars }, location.origin));
  }, [isSaving, isShort, code, results, page, regulars]);
  return (
    <section className="card stack">
      <div className={styles.heading}>
        <h2>{countOf(page.resultCount, 'result')}</h2>
        <button type="button" className="button small" disabled={isSaving} onClick={() => setSaving(true)}>
          <Icon name="download" /> <span className="visually-hidden">Download </span>CSV
        </button>
      </div>
      {isShort && <Reading />}
      <ResultList />
    </section>
  );
}
