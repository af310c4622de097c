// Animates moved pieces. Each is drawn where it ends up, and flies from where it was. Python says which pieces.
// Measuring them is done here, since it falls between a tap and its frame, where each call from Python counts.
const MILLISECONDS = 380;
const STAGGER = 60; // between pieces that leave one place
const LARGEST_SCALE = 2.5;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const pieceAt = (spot) => document.querySelector(`#board [data-spot="${spot}"]`);

/** A piece's centre and width, or null if it is not in view. */
function measure(piece) {
  const box = piece?.getBoundingClientRect();
  return box?.width ? { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width } : null;
}

/** Measure the origins of flights, given as pairs of spots. Call the result once the page has been changed. */
export function prepareFlights(json, pace) {
  const flights = reducedMotion.matches ? [] : JSON.parse(json);
  const starts = flights.map(([origin]) => measure(pieceAt(origin)));
  return () => {
    const pieces = flights.map(([, target]) => pieceAt(target));
    // They get the style of a flight before they are measured, so that one layout serves the frame too.
    pieces.forEach((piece) => piece?.toggleAttribute("data-flying", true));
    const left = [];
    pieces.map(measure).forEach((end, n) => {
      if (!end) return pieces[n]?.removeAttribute("data-flying");
      const start = starts[n];
      const before = left.filter((other) => other?.x === start?.x && other?.y === start?.y).length;
      fly(pieces[n], start, end, start ? STAGGER * before : MILLISECONDS * 0.7, pace);
      left.push(start);
    });
  };
}

function fly(piece, start, end, delay, pace) {
  const scale = start ? Math.min(LARGEST_SCALE, start.width / end.width) : 0;
  const shift = start ? `translate(${start.x - end.x}px, ${start.y - end.y}px)` : "";
  const timing = { duration: MILLISECONDS * pace, delay: delay * pace, easing: "ease-in-out", fill: "backwards" };
  // An animation of more than the transform would need the main thread each frame.
  piece.animate({ transform: [`${shift} scale(${scale})`, "none"] }, timing).onfinish = () =>
    piece.toggleAttribute("data-flying", piece.getAnimations().length > 0);
}
