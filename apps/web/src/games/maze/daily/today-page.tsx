import { maze } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { SoloStart } from '../../../home/solo-start.tsx';
import { todaysOptions } from './today.ts';

/** Starts today's maze. */
export default function TodayPage(): ReactNode {
  return <SoloStart game={maze.id} options={todaysOptions()} />;
}
