import { gameOf, type Tagged } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { workerData } from 'piscina';
import { openResources } from '../games/resources.ts';
import { secureRandom } from '../secrets.ts';
import type { BotTask } from './bot-pool.ts';

const resources = openResources(workerData);

/** A worker thread's whole job: one bot's move, or null if it was dropped while it waited. */
export default function choose(task: BotTask): Tagged | null {
  const isDropped = (): boolean => Atomics.load(task.dropped, 0) === 1;
  if (isDropped()) return null;
  const { bot, title } = gameOf(task, findGame);
  if (!bot) throw new Error(`${title} has no turn-based bot`);
  const isTimeUp = (): boolean => isDropped() || process.hrtime.bigint() >= task.deadline;
  const resource = task.resource && resources(task.resource);
  return bot.choose(task.view, task.seat, task.level, secureRandom, resource, isTimeUp);
}
