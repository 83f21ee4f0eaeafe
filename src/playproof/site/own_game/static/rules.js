// The page's line to the worker that runs the game. Requests are answered in order.
const LOOK_EVERY_MS = 1000;

export class Rules {
  constructor() {
    this.waiting = [];
    this.isAlive = true;
    this.worker = new Worker("worker.js", { type: "module" });
    this.worker.onmessage = ({ data }) => {
      const { resolve, reject } = this.waiting.shift();
      if ("error" in data) reject(new Error(data.error));
      else resolve(data);
    };
    this.worker.onerror = (event) => this.stop(event.message || "worker.js could not be started.");
    // Counting looks, and not the clock, forgives a device that has been asleep.
    setInterval(() => {
      const [oldest] = this.waiting;
      if (oldest && ++oldest.waitedS > oldest.patienceS) {
        this.stop(`The game hung for more than ${oldest.patienceS} s. Look for a loop that never ends.`);
      }
    }, LOOK_EVERY_MS);
  }

  ask(request, patienceS = 10) {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject, patienceS, waitedS: 0 });
      this.worker.postMessage(request);
    });
  }

  stop(why) {
    this.isAlive = false;
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(new Error(why));
  }
}
