import 'bonusround/wheel';
import { StrictMode, useEffect, useMemo, useRef, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { buyRun, settleRun, useWallet } from './wallet.js';

/** Plays one run. After a reload the same id resumes it, or gives its result at once. */
function WheelRun({ id, ads, setWallet }) {
  const wheel = useRef(null);
  useEffect(() => {
    wheel.current.play({ id }).then(
      (result) => setWallet((wallet) => settleRun(wallet, result)),
      (error) => error.code === 'element.removed' || console.error(error),
    );
  }, [id, setWallet]);
  return <bonusround-wheel ref={wheel} ads={ads} />;
}

/** Stands in for a real ad. With Google's H5 ads, pass `adBreakProvider()` as `ads` instead. */
function Ad({ onAnswer }) {
  const answer = (event) => onAnswer(event.target.returnValue || 'dismissed');
  return (
    <dialog ref={(dialog) => dialog?.showModal()} onClose={answer} aria-label="Demo ad">
      <form method="dialog">
        <p>Your ad network’s video would play here.</p>
        <button value="watched">Watch to the end</button> <button value="dismissed">Skip</button>
      </form>
    </dialog>
  );
}

function App() {
  const [wallet, setWallet] = useWallet();
  const [ad, setAd] = useState(null);
  const ads = useMemo(
    () => ({
      show: () => new Promise((onAnswer) => setAd({ onAnswer })).finally(() => setAd(null)),
    }),
    [],
  );
  const buy = () => setWallet(buyRun(wallet, `run-${Date.now()}`));
  const owned = Object.entries(wallet.inventory).map(([item, amount]) => `${amount} ${item}`);
  return (
    <main>
      <h1>Ticket booth</h1>
      <p>
        Tickets: <output aria-label="Tickets">{wallet.tickets}</output>
        <br />
        Backpack: <output aria-label="Backpack">{owned.join(', ') || 'empty'}</output>
      </p>
      {wallet.run ? (
        <WheelRun id={wallet.run} ads={ads} setWallet={setWallet} />
      ) : (
        <button onClick={buy} disabled={wallet.tickets < 1}>
          Buy a run for 1 ticket
        </button>
      )}
      {ad && <Ad onAnswer={ad.onAnswer} />}
    </main>
  );
}

createRoot(document.getElementById('root')).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
