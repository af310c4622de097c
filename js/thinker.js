// The page's end of the worker in which bots think.

/** It starts from the page's own `parts`, so it downloads and compiles nothing large. */
export function createThinker(pyodide, parts) {
  let starting = null;

  async function start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    const broken = new Promise((_, reject) => {
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message ?? "the worker did not load"));
      };
    });
    try {
      await Promise.race([ask(worker, { pyodide, parts: await parts }), broken]);
    } catch (error) {
      worker.terminate();
      throw error;
    }
    return worker;
  }

  // A worker that could not start is not tried again: each try would cost the player seconds.
  const started = () => (starting ??= start());

  return {
    think: async (request) => ask(await started(), { request }),
    warmUp: () => void started().catch(() => {}),
  };
}

function ask(worker, message) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(message, [port2]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data.answer);
    };
  });
}
