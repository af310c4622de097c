// A second Python, so that the page stays live while a bot thinks. PyScript's own workers would need
// 'unsafe-eval' in the Content-Security-Policy.
import { startPython } from "./python.js";

let answerInSteps;

async function start({ pyodide, parts }) {
  const python = await startPython(pyodide, parts);
  answerInSteps = python.pyimport("trinketry.engine.coach.jobs").answer_in_steps;
  python.pyimport("gc").enable(); // See archive_importer.py.
}

// Pauses between steps, because a terminated worker runs on until it is idle, or for two seconds in Chromium.
async function answer(request) {
  const steps = answerInSteps(request);
  try {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.value || step.done) return step.value;
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    steps.destroy();
  }
}

// Some browsers cannot pass compiled code to a worker. This reaches the page as the worker's error.
onmessageerror = () => reportError(new Error("Python's parts did not arrive"));

onmessage = async ({ data, ports: [port] }) => {
  try {
    port.postMessage({ answer: await (data.parts ? start(data) : answer(data.request)) });
  } catch (error) {
    // Python carries on after an exception of its own, but not after Pyodide has failed beneath it.
    port.postMessage({ error: String(error), isFatal: !answerInSteps || error?.name !== "PythonError" });
  }
  port.close();
};
