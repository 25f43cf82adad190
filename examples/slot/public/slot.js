/* global Bonusround */

const [main, reels, balance, spin] = document.querySelectorAll('main, #reels, #balance, #spin');
const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const post = async (route) => (await fetch(`api/${route}`, { method: 'POST' })).json();

let dealer;

async function playBonus({ id, bet }) {
  dealer ??= Bonusround.remoteDealer({
    url: 'bonusround',
    getToken: async () => (await post('token')).token,
  });
  const game = Object.assign(document.createElement('bonusround-pick'), { dealer });
  document.body.append(game);
  main.inert = true;
  await game.play({ id, bet });
  main.inert = false;
  game.remove();
}

async function show(state) {
  const drops = state.reels.map((symbol, index) => {
    const reel = reels.children[index];
    reel.textContent = symbol;
    return reel.animate({ opacity: [0, 1], translate: ['0 -20px', '0'] }, 300 + 250 * index)
      .finished;
  });
  balance.value = dollars.format(state.balance / 100);
  await Promise.all(drops);
  if (!state.bonus) return void (spin.disabled = state.balance < 100);
  await playBonus(state.bonus);
  await show(await post('settle'));
}

spin.addEventListener('click', async () => {
  spin.disabled = true;
  await show(await post('spin'));
});

// After a reload, this resumes a bonus round that was still open.
await show(await post('settle'));
