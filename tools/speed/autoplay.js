// Plays GAMES games against bots from inside the page, and tells the host after each by asking for a path.
localStorage.setItem("trinketry:settings", '{"version":1,"pace":"instant"}');

let pythonMemory;
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (module, imports) => {
  const instance = await instantiate(module, imports);
  pythonMemory ??= instance.exports?.memory ?? imports?.env?.memory;
  return instance;
};

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function find(selector) {
  do await pause(100);
  while (!document.querySelector(selector));
  return document.querySelectorAll(selector);
}

(async () => {
  await find("html[data-offline-ready]");
  for (let number = 1; number <= GAMES; number++) {
    location.hash = "#/home";
    (await find(`[data-do="quick ${TITLES[number % TITLES.length]}"]`))[0].click();
    for (;;) {
      const moves = await find("[data-move]:enabled, [data-score]");
      if (document.querySelector("[data-score]")) break;
      moves[Math.floor(Math.random() * moves.length)].click();
    }
    if (SAMPLED.includes(number)) {
      await gc({ type: "major", execution: "async", flavor: "last-resort" });
      await pause(3000); // Freed pages go back to the system a little later.
    }
    await fetch(`played/${number}/${pythonMemory.buffer.byteLength}/${performance.memory.usedJSHeapSize}`);
  }
})();
