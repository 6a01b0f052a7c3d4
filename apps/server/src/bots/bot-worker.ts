import { gameOf, type Tagged } from '@taproom/rules';
import { findGame } from '@taproom/rules/catalog';
import { workerData } from 'piscina';
import { openResources } from '../games/resources.ts';
import { secureRandom } from '../secrets.ts';
import type { BotRequest } from './bot-pool.ts';

const resources = openResources(workerData);

/** A worker thread's whole job: one bot's move. */
export default function choose(request: BotRequest): Tagged {
  const { bot, title } = gameOf(request, findGame);
  if (!bot) throw new Error(`${title} has no turn-based bot`);
  return bot.choose(
    request.view,
    request.seat,
    request.level,
    secureRandom,
    request.resource && resources(request.resource),
  );
}
