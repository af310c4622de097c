// Paints a move that Python has prepared. A plain tap paints it as the finger lifts: that is some milliseconds before
// the browser's click, and needs no call into Python. In any doubt, the browser decides whether there is a click.
const LONGEST_TAP = 350; // milliseconds; a longer press may open a menu
const STILL_BEFORE = 150; // or the touch may only be stopping a scroll
const LONGEST_WAIT = 250; // for a frame, which may never come in a covered window

let awaited = null; // the move that a tap would show
let touchedAt = 0;
let movedAt = -Infinity;

const listen = (target, name, listener, passive = true) => target.addEventListener(name, listener, { capture: true, passive });
const noteMovement = (event) => (movedAt = event.timeStamp);

function showIfTapped(touchEnd) {
  const [move, duration] = [awaited, touchEnd.timeStamp - touchedAt];
  awaited = null;
  if (!move || !touchEnd.cancelable || touchEnd.touches.length) return;
  if (touchedAt - movedAt < STILL_BEFORE || duration > LONGEST_TAP) return;
  touchEnd.preventDefault(); // so that no click follows
  move.tapDuration = duration;
  move.show();
}

listen(window, "scroll", noteMovement);
listen(visualViewport, "scroll", noteMovement);
listen(window, "touchmove", noteMovement);
listen(window, "touchstart", (event) => (touchedAt = event.timeStamp));
listen(window, "touchend", showIfTapped, false);

// A message posted as a frame begins arrives once that frame is painted.
const { port1, port2 } = new MessageChannel();

export class PreparedMove {
  isChosen = false;
  isShown = false; // which a chosen move is, unless a step threw
  tapDuration; // if a tap showed it, with no click

  /** The steps change the page. `commit` is called straight after their frame, and may be called again. */
  constructor(commit, ...steps) {
    Object.assign(this, { commit, steps });
  }

  showOnTap() {
    awaited = this;
  }

  cancel() {
    awaited = null;
  }

  show() {
    this.cancel();
    this.isChosen = true;
    port1.onmessage = this.commit;
    requestAnimationFrame(() => port2.postMessage(null));
    setTimeout(this.commit, LONGEST_WAIT);
    this.steps.forEach((step) => step?.());
    this.isShown = true;
  }
}
