const WARM_UP_SECONDS = 3;
const TURNS = 5;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.floor(values.length * share)];

async function load({ servers, actions }, seconds) {
  const usage = () => Promise.all(servers.map((server) => server.usage()));
  const before = await usage();
  const latencies = [];
  const start = performance.now();
  await Promise.all(
    actions.map(async (act) => {
      for (let now = performance.now(); now < start + seconds * 1000;) {
        await act();
        const sent = now;
        now = performance.now();
        latencies.push(now - sent);
      }
    }),
  );
  const elapsedMs = performance.now() - start;
  const after = await usage();
  const count = latencies.length;
  return {
    count,
    cpuUs: sum(after.map(({ cpuUs }, index) => cpuUs - before[index].cpuUs)) / count,
    perSecond: (count / elapsedMs) * 1000,
    p99Ms: quantile(latencies, 0.99),
    rssMb: Math.max(...after.map(({ rssBytes }) => rssBytes)) / 1e6,
  };
}

/** Subjects take turns, so that a slow spell of the machine falls on all. Figures are medians. */
export async function measure(subjects, seconds) {
  for (const subject of subjects) await load(subject, WARM_UP_SECONDS);
  const bytesBefore = await Promise.all(subjects.map(({ storedBytes }) => storedBytes?.()));
  const turns = subjects.map(() => []);
  for (let turn = 0; turn < TURNS; turn++) {
    for (const [index, subject] of subjects.entries()) {
      turns[index].push(await load(subject, seconds));
    }
  }
  return Promise.all(
    subjects.map(async ({ name, storedBytes }, index) => {
      const all = (figure) => turns[index].map((turn) => turn[figure]);
      const median = (figure) => quantile(all(figure), 0.5);
      return {
        name,
        cpuUs: median('cpuUs'),
        cpuRangeUs: [Math.min(...all('cpuUs')), Math.max(...all('cpuUs'))],
        perSecond: median('perSecond'),
        p99Ms: median('p99Ms'),
        rssMb: Math.max(...all('rssMb')),
        bytes: storedBytes && ((await storedBytes()) - bytesBefore[index]) / sum(all('count')),
      };
    }),
  );
}
