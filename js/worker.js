// A second Python, so that the page stays live while a bot thinks. PyScript's own workers would need
// 'unsafe-eval' in the Content-Security-Policy.
import { startPython } from "./python.js";

let answer;

async function start({ pyodide, parts }) {
  answer = (await startPython(pyodide, parts)).pyimport("trinketry.browser.thinker").answer;
}

// Some browsers cannot pass compiled code to a worker. This reaches the page as the worker's error.
onmessageerror = () => reportError(new Error("Python's parts did not arrive"));

onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage({ answer: data.parts ? await start(data) : answer(data.request) });
  } catch (error) {
    // Python carries on after an exception of its own, but not after Pyodide has failed beneath it.
    port.postMessage({ error: String(error), isFatal: !answer || error?.name !== "PythonError" });
  }
  port.close();
};
