import { maze, optionsOfDay } from '@taproom/rules/maze';
import type { ReactNode } from 'react';
import { SoloStart } from '../../../home/solo-start.tsx';
import { today } from './today.ts';

/** Starts today's maze. */
export default function TodayPage(): ReactNode {
  return <SoloStart game={maze.id} options={optionsOfDay(today())} />;
}
