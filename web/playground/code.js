// Test my code: the judge, run on a JavaScript solution in a worker of its own. Only the button
// runs it, and a link never holds it.
import { $, setCard, setText } from "../view/dom.js";
import { plainPicture } from "../view/stage.js";
import { Cancelled, Engine } from "./engine.js";
import { change } from "./game.js";

const TIME_LIMIT = 3; // In seconds, for each run.
const VERDICTS = {
  accepted: "✓ Accepted",
  "wrong-answer": "✗ Wrong answer",
  timeout: "✗ Too slow",
  crash: "✗ It crashed",
  "compile-error": "✗ It does not compile",
};

const OTHER_LANGUAGES =
  "This page runs JavaScript only. The command `dungeon judge` takes nine languages.";

let judging = null;

/** Script that defines `loadSolution`. The code starts on its first line, so lines keep their numbers. */
function prefaceFor(code) {
  return `self.loadSolution = function (console, module) { ${code}
    ;if (typeof calculateMinimumHP === "function") return calculateMinimumHP;
    if (typeof Solution === "function") return (grid) => new Solution().calculateMinimumHP(grid);
    throw new ReferenceError("the code must define calculateMinimumHP");
  };
  self.solutionLines = ${JSON.stringify(code.split("\n"))};\n`;
}

/** Gives the report, or nothing after a run that timed out: that is then the last of `runs`. */
async function judgeFrom(code, runs) {
  const earlierRuns = runs.splice(0);
  let [timer, answers, timedOut] = [undefined, [], false];
  const giveUp = () => {
    const cause = `ran for over ${TIME_LIMIT} s`;
    runs.push({ ending: "timeout", answers, cause, seconds: TIME_LIMIT });
    timedOut = true;
    judging.stop();
  };
  const listen = ({ runBegins, answer, run }) => {
    if (timedOut) return;
    if (runBegins) [timer, answers] = [setTimeout(giveUp, 1000 * TIME_LIMIT), []];
    if (answer !== undefined) answers.push(answer);
    if (run) {
      clearTimeout(timer);
      runs.push(run);
    }
  };
  judging = new Engine({ preface: prefaceFor(code), earlierRuns, listen });
  try {
    return await judging.call("judge", code);
  } catch (error) {
    if (timedOut) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    judging.stop();
  }
}

function showVerdict(verdict, heading, why, text = "") {
  $("verdict").dataset.verdict = verdict;
  $("verdict").hidden = false;
  setCard("verdict", heading, "", why);
  setText($("report"), text);
  $("report-fold").hidden = !text;
  $("verdict").scrollIntoView({ block: "nearest" });
}

function showReport({ report, text }) {
  const { verdict, message, advice, printed, grid } = report;
  const loaded =
    grid &&
    `The grid now shows ${verdict === "timeout" ? "that case" : "the smallest such case that was found"}.`;
  const why = [
    message[0].toUpperCase() + message.slice(1),
    advice && `Likely mistake: ${advice}`,
    printed && `It printed:\n${printed}`,
    loaded,
  ];
  showVerdict(verdict, VERDICTS[verdict], why.filter(Boolean).join("\n\n"), text);
  if (grid) change([["grid", JSON.stringify(grid)]], { place: { room: undefined } });
}

async function runCode() {
  if (judging) return judging.stop();
  const code = $("code").value;
  setText($("run"), "Stop");
  showVerdict("", "Judging…", "");
  try {
    let result;
    for (const runs = []; !result; ) result = await judgeFrom(code, runs);
    showReport(result);
  } catch (error) {
    const line = Math.min(error.line, code.split("\n").length);
    if (error instanceof Cancelled) showVerdict("", "Stopped", "");
    else if (!line) showVerdict("", "It could not be judged", error.message);
    else
      showVerdict(
        "compile-error",
        VERDICTS["compile-error"],
        `Line ${line}: ${error.message.replace(/^Uncaught /, "")}\n\n${OTHER_LANGUAGES}`,
      );
  }
  judging = null;
  setText($("run"), "Run the judge");
}

export const codeView = { name: "code", label: "Test my code", picture: plainPicture };

$("run").addEventListener("click", runCode);
try {
  $("code").value = sessionStorage.getItem("code") ?? $("code").value;
  $("code").addEventListener("input", ({ target }) => sessionStorage.setItem("code", target.value));
} catch {
  // The browser allows no storage, so the code does not outlast a reload.
}
