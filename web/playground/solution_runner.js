// Runs a learner's solution for the judge, inside the judge's worker.
//
// Only the page can end a run that hangs, by ending this worker. So the page hears of every run, and
// then starts another worker with those runs. Given the same results the judge asks for the same
// runs, so it goes on from the one that timed out.

const MOST_PRINTED = 2000;
let runsKnown = [];

export function startRuns(earlierRuns = []) {
  runsKnown = earlierRuns;
}

function spellAnswer(value) {
  return typeof value === "string" || (value && typeof value === "object")
    ? JSON.stringify(value)
    : String(value);
}

/** The error, with the lines of the solution that it passed through. They open the worker's text. */
function traceOf(error) {
  const lines = [...String(error?.stack).matchAll(/:(\d+):\d+\)?$/gm)].map(([, line]) =>
    Number(line),
  );
  const own = [...new Set(lines.filter((line) => line <= self.solutionLines.length))].slice(0, 5);
  const quoted = own.map((line) => `  line ${line}: ${self.solutionLines[line - 1].trim()}\n`);
  return `${error}\n${quoted.join("")}`;
}

function runAfresh(grids) {
  const run = { ending: "finished", answers: [], printed: "", longest: 0 };
  const print = (...values) => {
    if (run.printed.length > MOST_PRINTED) return;
    run.printed += `${values.map((v) => (typeof v === "string" ? v : spellAnswer(v))).join(" ")}\n`;
  };
  const start = performance.now();
  postMessage({ runBegins: true });
  try {
    const solution = self.loadSolution(
      { ...console, log: print, info: print, warn: print, error: print },
      {},
    );
    for (const grid of grids) {
      const before = performance.now();
      const answer = spellAnswer(solution(grid));
      run.longest = Math.max(run.longest, (performance.now() - before) / 1000);
      run.answers.push(answer);
      postMessage({ answer });
    }
  } catch (error) {
    Object.assign(run, {
      ending: "failed",
      cause: `threw ${error?.name ?? "a value"}`,
      log: traceOf(error),
    });
  }
  return { ...run, seconds: (performance.now() - start) / 1000 };
}

/** The words that web/native/judge_code.cpp reads. */
export function runSolution(grids) {
  const run = runsKnown.shift() ?? runAfresh(grids);
  postMessage({ run });
  const { ending, cause = "", log = "", printed = "", longest = 0, seconds, answers } = run;
  const micros = (time) => Math.round(time * 1e6);
  return [ending, cause, log, printed, micros(longest), micros(seconds), ...answers];
}
