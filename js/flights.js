// The DOM calls of browser/flights.py, in two batches, since each call from Python is slow.
const pieceAt = (spot) => document.querySelector(`#board [data-spot="${spot}"]`);

/** For each spot, its piece's centre and width, or null if it is not in view. */
export function measure(json) {
  const boxes = JSON.parse(json).map((spot) => pieceAt(spot)?.getBoundingClientRect());
  return JSON.stringify(boxes.map((b) => (b?.width ? [b.x + b.width / 2, b.y + b.height / 2, b.width] : null)));
}

export function fly(json) {
  for (const [spot, from, timing] of JSON.parse(json)) {
    const piece = pieceAt(spot);
    // The style sheet lifts it. An animation of more than the transform would need the main thread each frame.
    piece.toggleAttribute("data-flying", true);
    piece.animate({ transform: [from, "none"] }, timing).onfinish = () =>
      piece.toggleAttribute("data-flying", piece.getAnimations().length > 0);
  }
}
