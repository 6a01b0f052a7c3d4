import { FORMAT_TITLES } from '@taproom/rules';
import type { ReactNode } from 'react';
import { useSession } from '../session.ts';
import styles from './contest.module.css';
import { ContestBody } from './contest-body.tsx';

/** The room's contest, with what this person can do about it. */
export default function ContestCard(): ReactNode {
  const { contest } = useSession().room;
  if (!contest) return null;
  return (
    <section className={`card stack ${styles.card}`} aria-label="Contest">
      <h2>{FORMAT_TITLES[contest.format]}</h2>
      <ContestBody contest={contest} />
    </section>
  );
}
