// The page's end of the worker in which bots think.

// How long the worker may stay silent, and then the one that replaces it. A decision takes under a second
// on a desktop. If both fail in a row, no more are tried: each try would cost the player seconds.
const DEADLINE_SECONDS = [15, 30];

// A review of a whole game, on a slow phone.
const BACKGROUND_DEADLINE_SECONDS = [600];

/** Manage one worker for bots and hints, and a second, only while it has work, for background reviews. */
export function createThinkers(pyodide, parts) {
  let background = null;
  return {
    ...createThinker(pyodide, parts, DEADLINE_SECONDS),
    thinkInBackground(request) {
      if (!background) {
        const stopper = new AbortController();
        background = { stopper, ...createThinker(pyodide, parts, BACKGROUND_DEADLINE_SECONDS, stopper.signal) };
      }
      return background.think(request);
    },
    stopBackground() {
      background?.stopper.abort();
      background = null;
    },
  };
}

/** Manage one worker. It starts from the page's own `parts`, so it downloads and compiles nothing large. */
function createThinker(pyodide, parts, deadlines, signal) {
  let worker = null;
  signal?.addEventListener("abort", () => worker?.terminate());
  let failures = 0;
  let queue = Promise.resolve();

  /** Return Python's reply, from a new worker if need be. With no request, only make sure that one is running. */
  async function consult(request) {
    while (failures < deadlines.length && !signal?.aborted) {
      const seconds = deadlines[failures];
      try {
        if (!worker) {
          worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
          await ask(worker, { pyodide, parts: await parts }, seconds, signal);
        }
        if (request === undefined) return {};
        const reply = await ask(worker, { request }, seconds, signal);
        failures = 0;
        return reply;
      } catch (error) {
        if (!signal?.aborted) console.warn("The bots' worker failed:", error);
        worker?.terminate();
        worker = null;
        failures += 1;
      }
    }
    return { error: "there is no worker" };
  }

  // One at a time, so that waiting behind another request does not count against a deadline.
  const inTurn = (request) => (queue = queue.then(() => consult(request)));

  return {
    /** Answer a request. If this rejects, the page works the answer out itself. */
    async think(request) {
      const { answer, error } = await inTurn(request);
      if (error) throw new Error(error);
      return answer;
    },
    warmUp: () => void inTurn(),
  };
}

/** Send a message and await the reply. Rejects on a fatal error or a timeout, the only sign of a killed worker. */
function ask(worker, message, seconds, signal) {
  const { port1, port2 } = new MessageChannel();
  let timer;
  return new Promise((resolve, reject) => {
    worker.postMessage(message, [port2]);
    port1.onmessage = ({ data }) => (data.isFatal ? reject(new Error(data.error)) : resolve(data));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "the worker did not load"));
    };
    // Ticks are counted, and not the clock: in a frozen or hidden tab the worker may not have run at all.
    timer = setInterval(() => {
      if (signal?.aborted || (!document.hidden && --seconds <= 0)) reject(new Error("the worker did not answer"));
    }, 1000);
  }).finally(() => {
    clearInterval(timer);
    port1.close();
  });
}
