import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Places } from "../../../bot/workers/places.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Two places of each kind. Each job takes so many seconds, and starts again if it is evicted. */
function workshop() {
  const places = new Places(2);
  const [zero, started, ended] = [Date.now(), {}, {}];
  let [running, most] = [0, 0];
  function job(name, server, seconds, long = false) {
    let timer: NodeJS.Timeout;
    const claim = {
      server,
      long,
      start() {
        started[name] = (Date.now() - zero) / 1000;
        most = Math.max(most, ++running);
        places.running(claim);
        timer = setTimeout(() => {
          ended[name] = (Date.now() - zero) / 1000;
          running--;
          places.release(claim);
        }, seconds * 1000);
      },
      evict() {
        clearTimeout(timer);
        running--;
        setTimeout(() => job(name, server, seconds, true));
      },
    };
    places.ask(claim);
  }
  return { job, started, ended, most: () => most };
}

test("one server's long turns keep nobody's picture waiting, and are all fought in the end", () => {
  const { job, started, ended, most } = workshop();
  for (const name of ["a", "b", "c", "d"]) job(name, "hog", 100);
  job("early", "other", 0.2);
  vi.advanceTimersByTime(30_000);
  job("late", undefined, 0.2);
  vi.runAllTimers();
  expect(started).toMatchObject({ early: 1, late: 30 });
  expect(Object.keys(ended).sort()).toEqual(["a", "b", "c", "d", "early", "late"]);
  expect(most()).toBeLessThanOrEqual(4);
});

test("a server has one long place, so another's long turn is never stopped for it", () => {
  const { job, ended } = workshop();
  for (const name of ["a", "b", "c"]) job(name, "hog", 100);
  vi.advanceTimersByTime(5000);
  job("turn", "other", 20);
  for (let second = 0; second < 30; second++) {
    vi.advanceTimersByTime(1000);
    job(`picture ${second}`, undefined, 0.2);
  }
  expect(ended.turn).toBe(25);
});

test("servers take turns at the quick places", () => {
  const { job, started } = workshop();
  for (let count = 0; count < 20; count++) job(`flood ${count}`, "hog", 0.5);
  job("one", "other", 0.5);
  vi.runAllTimers();
  expect(started.one).toBe(0.5);
});
