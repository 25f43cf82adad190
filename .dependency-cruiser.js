/** Each folder of src/ imports only from those before it. */
const layers = [
  'rules',
  'protocol',
  'fair',
  'config',
  'engine',
  'maths',
  'reports',
  'dealers',
  'server',
  'ui',
  'studio',
  'cli',
  'entries',
];

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('resolvable', {}, { couldNotResolve: true, pathNot: '^virtual:|^better-sqlite3$' }),
    ...layers
      .slice(0, -1)
      .map((layer, index) =>
        forbid(
          `${layer}-imports-only-earlier-layers`,
          { path: `^src/${layer}/` },
          { path: `^(web|src/(${layers.slice(index + 1).join('|')}))/` },
        ),
      ),
    forbid('rules-stand-alone', { path: '^src/rules/' }, { pathNot: '^src/rules/' }),
    forbid(
      'no-node-where-browsers-go',
      { path: '^(web|src/(protocol|fair|config|engine|maths|dealers|ui|studio/page))/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'no-server-in-a-browser',
      { path: '^(web|src/(ui|studio/page))/' },
      { path: '^src/(server|cli)/' },
    ),
    forbid('games-stay-apart', { path: '^src/ui/pick/' }, { path: '^src/ui/(wheel|spinner)/' }),
    forbid('games-stay-apart', { path: '^src/ui/(wheel|spinner)/' }, { path: '^src/ui/pick/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.test\\.ts$|/testing/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
