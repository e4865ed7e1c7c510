/** The event loop is busy while it works for more than this share of the time. */
const BUSY_SHARE = 0.6;
const SAMPLE_MS = 250;

/** Says when work that nobody waits for should give way to replies. */
export class LoadGauge {
  #sample = performance.eventLoopUtilization();
  #busy = false;

  isBusy(): boolean {
    const { active, idle, utilization } = performance.eventLoopUtilization(this.#sample);
    if (active + idle >= SAMPLE_MS) {
      this.#sample = performance.eventLoopUtilization();
      this.#busy = utilization > BUSY_SHARE;
    }
    return this.#busy;
  }
}
