/** How the sight drifts while a throw is held: a pure function of a seed, a skill and the time. */
import { seededRandom } from '@taproom/rules';
import { SKILLS, type Spot } from '@taproom/rules/darts';

/** When the hand is at its steadiest, in seconds from the press. */
export const CALM = { from: 1.2, to: 2.7 } as const;

const TIRED_AT = 5;
/** How far the sight swings for a pub player, in mm. Other levels scale it by their scatter. */
const REACH_MM = { raised: 50, calm: 20, tired: 50 };
/** The sideways wobble, as a share of the swing. It keeps a well-timed release from being a sure thing. */
const WOBBLE = 0.9;
const TURN = 2 * Math.PI;

/** The hand at one moment. */
export interface Sway {
  /** From the spot that is held to the sight, in mm. */
  readonly offset: Spot;
  /** The size of the swing, in mm. */
  readonly reach: number;
  /** The size that it settles to. */
  readonly calmReach: number;
  readonly stage: 'settling' | 'calm' | 'tiring';
}

/** From 0 to 1, with no jolt at either end. */
function ease(share: number): number {
  return (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, share)))) / 2;
}

function reachAt(seconds: number): number {
  const { raised, calm, tired } = REACH_MM;
  const unsettled = 1 - ease(seconds / CALM.from);
  return calm + (raised - calm) * unsettled + (tired - calm) * ease((seconds - CALM.to) / (TIRED_AT - CALM.to));
}

/** One throw's drift: a swing and a slower wobble across it, which loop about the held spot as they turn. */
export function drift(seed: number, sigma: number): (seconds: number) => Sway {
  const random = seededRandom(seed);
  const between = (low: number, high: number): number => low + (high - low) * random();
  const swingRate = TURN / between(1, 1.25);
  const wobbleRate = swingRate * between(0.55, 0.8);
  const turnRate = between(0.7, 1.1) * (random() < 0.5 ? -1 : 1);
  const [heading, wobblePhase] = [between(0, TURN), between(0, TURN)];
  // It starts on the way out, so that a tap finds it far from the spot.
  const swingPhase = between(-0.9, -0.2);
  const scale = sigma / SKILLS.pub.sigma;
  const calmReach = REACH_MM.calm * scale;
  return (seconds) => {
    const reach = reachAt(seconds) * scale;
    const along = reach * Math.cos(swingRate * seconds + swingPhase);
    const across = reach * WOBBLE * Math.sin(wobbleRate * seconds + wobblePhase);
    const angle = heading + turnRate * seconds;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const stage = seconds < CALM.from ? 'settling' : seconds <= CALM.to ? 'calm' : 'tiring';
    return { offset: [along * cos - across * sin, along * sin + across * cos], reach, calmReach, stage };
  };
}

/** Where the sight is, for a hand held on `spot`. */
export function swayed(spot: Spot, sway: Sway | null): Spot {
  return sway ? [spot[0] + sway.offset[0], spot[1] + sway.offset[1]] : spot;
}
