/** A small scorer of the darts games, written from their rules and sharing no code with them. It plays one leg. */

function read(hit: string) {
  if (hit === 'MISS') return { number: 0, times: 0 };
  if (hit === '25' || hit === 'BULL') return { number: 25, times: hit === '25' ? 1 : 2 };
  return { number: Number(hit.slice(1)), times: ' SDT'.indexOf(hit[0]) };
}

const CRICKET = [15, 16, 17, 18, 19, 20, 25];

/** Each `dart` changes the sides in place, and gives the winner if there is one, or 'bust'. */
const GAMES = {
  darts: {
    start: ({ start }) => ({ score: start }),
    dart({ me, hit, before }) {
      const { number, times } = read(hit);
      me.score -= number * times;
      if (me.score === 0 && times === 2) return me;
      if (me.score > 1) return null;
      me.score = before;
      return 'bust';
    },
    merit: () => 0,
  },
  cricket: {
    start: () => ({ score: 0, marks: Object.fromEntries(CRICKET.map((number) => [number, 0])) }),
    dart({ me, all, hit, options: { scoring } }) {
      const { number, times } = read(hit);
      for (let mark = 0; mark < times && number in me.marks; mark++) {
        const open = all.filter((side) => side.marks[number] < 3);
        if (open.includes(me)) me.marks[number]++;
        else if (scoring === 'cut-throat') for (const side of open) side.score += number;
        else if (scoring === 'standard' && open.length > 0) me.score += number;
      }
      const best = Math[scoring === 'cut-throat' ? 'min' : 'max'](...all.map(({ score }) => score));
      return all.find(({ marks, score }) => score === best && CRICKET.every((each) => marks[each] === 3));
    },
    merit: ({ score, marks }, { scoring }) =>
      (scoring === 'cut-throat' ? -100 : 100) * score + CRICKET.reduce((sum, number) => sum + marks[number], 0),
  },
  'around-the-clock': {
    start: () => ({ score: 0 }),
    dart({ me, hit, options: { beds } }) {
      const { number, times } = read(hit);
      if (me.score === 20) me.score += Number(number === 25);
      else if (number !== me.score + 1) return null;
      else if (beds === 'leaps') me.score = Math.min(20, me.score + times);
      else if ({ any: true, doubles: times === 2, trebles: times === 3 }[beds]) me.score++;
      return me.score === 21 ? me : null;
    },
  },
  shanghai: {
    start: () => ({ score: 0 }),
    dart({ me, hit, visit }) {
      const round = me.visits + 1;
      if (read(hit).number === round) me.score += round * read(hit).times;
      return ['S', 'D', 'T'].every((ring) => visit.includes(`${ring}${round}`)) ? me : null;
    },
    merit: ({ score }) => score,
  },
  killer: {
    start: ({ lives }) => ({ score: lives }),
    dart({ me, all, hit, options: { beds }, numbers }) {
      const { number, times } = read(hit);
      const owner = all.find(({ seats }) => numbers[seats[0]] === number);
      if (!owner || (beds === 'doubles' && times !== 2)) return null;
      if (me.isKiller) owner.isOut = --owner.score === 0;
      else if (owner === me) me.isKiller = true;
      const left = all.filter(({ isOut }) => !isOut);
      return left.length === 1 ? left[0] : null;
    },
  },
};

/** The scores, the turn, and the winners or those level after the last round, once these darts have been thrown. */
export function chalk(id: string, options, teams: (number | null)[], numbers: number[], hits: string[]) {
  const game = GAMES[id];
  const keys = teams.map((team, seat) => (team === null ? `seat ${seat}` : team));
  const sides = [...new Set(keys)].map((key) => ({
    seats: keys.flatMap((each, seat) => (each === key ? [seat] : [])),
    visits: 0,
    ...game.start(options),
  }));
  let all = sides;
  let visit: string[] = [];
  let before = 0;
  let leaders = null;
  for (const hit of hits) {
    const [me] = all;
    if (visit.length === 0) before = me.score;
    visit.push(hit);
    const outcome = game.dart({ me, all, hit, visit, before, options, numbers });
    if (outcome?.seats) leaders = [outcome];
    if (outcome || me.isOut || visit.length === 3) {
      me.visits++;
      visit = [];
      all = [...all.slice(1), me];
    }
    all = all.filter(({ isOut }) => !isOut);
    if (!leaders && visit.length === 0 && all[0].visits === options.rounds) {
      const best = Math.max(...sides.map((side) => game.merit(side, options)));
      leaders = sides.filter((side) => game.merit(side, options) === best);
    }
  }
  return {
    scores: teams.map((_, seat) => sides.find(({ seats }) => seats.includes(seat)).score),
    turn: leaders ? null : all[0].seats[all[0].visits % all[0].seats.length],
    winners: leaders?.length === 1 ? leaders[0].seats : null,
    level: leaders?.length > 1 ? leaders.map(({ seats }) => seats) : null,
  };
}
