import { TOOL_PATHS } from '@taproom/protocol';
import { maze } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { SoloStart } from '../../../home/solo-start.tsx';
import { Notice, Waiting } from '../../../ui/page.tsx';
import { useShadow } from './use-shadow.ts';

/** Starts a race against the saved run with this id. */
export default function RacePage({ id }: { readonly id: string }): ReactNode {
  const found = useShadow(id);
  if (!found) return <Waiting>Fetching the run…</Waiting>;
  if (found.ok) return <SoloStart game={maze.id} options={{ ...found.value.options, rival: id }} />;
  return (
    <Notice title="Can't race that run">
      <p role="alert">{found.error.message}</p>
      <Link href={TOOL_PATHS.todaysMaze} className="button primary">
        Play today's maze
      </Link>
    </Notice>
  );
}
