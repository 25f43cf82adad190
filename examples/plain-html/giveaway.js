// The spinner alone only draws and turns. The page chooses the winner.
const prizes = ['Tasse', 'T-Shirt', 'Sticker', 'Gutschein', 'Poster', 'Mütze'];
const spinner = document.querySelector('section bonusround-spinner');
const [draw, prize] = document.querySelectorAll('#draw, #prize');

spinner.slices = prizes.map((label) => ({ label }));

draw.addEventListener('click', async () => {
  const winner = Math.floor(Math.random() * prizes.length);
  draw.disabled = true;
  prize.value = '';
  await spinner.stopOn(winner);
  prize.value = `Gewonnen: ${prizes[winner]}`;
  draw.disabled = false;
});
