/** How the console words each darts game. */
import { itemAt } from '@taproom/rules';
import {
  aimInWords,
  aroundTheClock,
  bedLabel,
  CRICKET_NUMBERS,
  checkoutFor,
  clockTarget,
  coach,
  counted,
  cricket,
  cricketCoach,
  type DartsGame,
  type DartsState,
  darts,
  isAlive,
  killer,
  lastDartCounts,
  type MatchState,
  type PubGame,
  type PubState,
  reasonInWords,
  remainingAfter,
  roundOf,
  shanghai,
  shotInWords,
  statsOf,
  type VisitOf,
} from '@taproom/rules/darts';

/** One game's rules and words. */
export interface Voice<State extends MatchState = MatchState> {
  readonly rules: DartsGame<State>;
  /** The game in a sentence or two. */
  readonly intro: string;
  /** Where a seat stands before its next dart. */
  position(state: State, seat: number, names: readonly string[]): string;
  /** What follows the name of a visit's latest dart. */
  afterHit?(state: State, visit: VisitOf<State>): string;
  /** A visit that has ended, and the scores after it. */
  visitLine(state: State, visit: VisitOf<State>, names: readonly string[]): string;
  /** A seat's figures at the end. */
  figures(state: State, seat: number): string;
  advice?(state: State, seat: number, names: readonly string[]): string;
}

const x01: Voice<DartsState> = {
  rules: darts,
  intro: '501, double out.',
  position(state, seat) {
    const route = checkoutFor(state, seat)?.map(bedLabel).join(' ');
    return `${itemAt(state.players, seat).remaining} left${route ? ` (${route})` : ''}`;
  },
  afterHit(state, visit) {
    const isVoid = visit.darts.at(-1)?.hit !== 'MISS' && !lastDartCounts(state, visit);
    return `${isVoid ? ', which does not count before a double' : ''}${visit.end ? '' : ` (${remainingAfter(visit)} left)`}`;
  },
  visitLine(_state, visit, names) {
    const name = names[visit.seat];
    if (visit.end === 'win') return `Game shot! ${name} checks out ${visit.points}.`;
    if (visit.end === 'bust') return `Bust! ${name} goes back to ${visit.from}.`;
    return `${name} scores ${visit.points}, and has ${remainingAfter(visit)} left.`;
  },
  figures: (state, seat) => `average ${statsOf(state, seat).average?.toFixed(1) ?? 'none'}`,
  advice: (state, seat) => shotInWords(coach(state, seat).shot),
};

interface PubWords<State extends PubState> extends Pick<Voice<State>, 'intro' | 'position' | 'advice'> {
  /** A player's line on the scoreboard. */
  chalk(player: State['players'][number]): string;
}

function pubVoice<State extends PubState>(rules: PubGame<State>, { chalk, ...words }: PubWords<State>): Voice<State> {
  return {
    rules,
    ...words,
    visitLine: (state, visit, names) =>
      [
        `${names[visit.seat]} ${rules.describeVisit(visit)}.`,
        ...state.players.map((player, seat) => `  ${chalk(player)}  ${names[seat]}`),
      ].join('\n'),
    figures: (state, seat) =>
      rules
        .statistics(state)
        .flatMap(({ label, values }) => (values[seat] ? `${label.toLowerCase()} ${values[seat]}` : []))
        .join('; '),
  };
}

function numberLabel(number: number): string {
  return number === 25 ? 'bull' : String(number);
}

const MARKS = ['-', '/', 'X', 'O'];

/** Every game that the console plays, x01 first. */
export const VOICES: readonly Voice[] = [
  x01,
  pubVoice(cricket, {
    intro: 'Cricket. Three marks close each of 15 to 20 and the bull: / is one, X two, and O closed.',
    position({ players }, seat) {
      const open = CRICKET_NUMBERS.filter((_, index) => MARKS[itemAt(itemAt(players, seat).marks, index)] !== 'O');
      return open.length > 0 ? `to close ${open.map(numberLabel).join(' ')}` : 'all closed';
    },
    chalk: ({ marks, points }) =>
      `${CRICKET_NUMBERS.map((number, index) => numberLabel(number) + MARKS[itemAt(marks, index)]).join(' ')} ${String(points).padStart(4)}`,
    advice(state, seat, names) {
      const advice = cricketCoach(state, seat);
      return advice
        ? `${reasonInWords(advice.reason, (rival) => itemAt(names, rival))}. Aim at ${aimInWords(advice.target.aim)}.`
        : '';
    },
  }),
  pubVoice(aroundTheClock, {
    intro: 'Around the Clock. Hit 1 to 20 in order, and then either bull.',
    position: ({ players }, seat) => `on ${numberLabel(clockTarget(itemAt(players, seat).done))}`,
    chalk: ({ done }) => `${String(done).padStart(2)} done`,
  }),
  pubVoice(shanghai, {
    intro: "Shanghai. Only the round's number scores, and its single, double and treble in one visit win at once.",
    position: (state, seat) => `on ${roundOf(state, seat)}`,
    chalk: ({ points }) => String(points).padStart(4),
  }),
  pubVoice(killer, {
    intro: "Killer. Hit your own double, and then take the others' lives on theirs.",
    position({ players }, seat, names) {
      const { isKiller, number } = itemAt(players, seat);
      const prey = players.flatMap((player, other) =>
        other !== seat && isAlive(player) ? `${names[other]} on D${player.number}` : [],
      );
      return isKiller ? `a killer (${prey.join(', ')})` : `needing D${number}`;
    },
    chalk: ({ number, lives, isKiller }) =>
      `${`D${number}`.padEnd(3)} ${isKiller ? 'K' : ' '} ${counted(lives, 'life', 'lives').padEnd(7)}`,
  }),
];
