import { createRequire } from 'node:module';

const { Server } = createRequire(import.meta.url)('boardgame.io/server');

// Undo is off, as it would make each state longer than the last and so flatter us.
const counter = {
  name: 'counter',
  disableUndo: true,
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => void G.count++ },
};

// Its own run() listens on every interface.
const { app } = Server({ games: [counter], origins: [] });
const server = app.listen(0, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${server.address().port}`);
});
