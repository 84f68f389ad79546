// Keeps time for src/browser/steady.js. A browser does not slow a worker's timers in a hidden tab.

addEventListener("message", ({ data: [id, milliseconds] }) => void setTimeout(() => postMessage(id), milliseconds));
