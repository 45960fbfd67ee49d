#include <array>

#include <fmt/ranges.h>

#include "judge/wording.hpp"
#include "text/text.hpp"
#include "write/json.hpp"

namespace dungeon::judge {
namespace {

using io::json_string;

constexpr std::size_t max_drawn_side = 12;

std::string spell(const Answer& answer) {
  if (answer.number) return answer.text;
  return answer.text.empty() ? "no answer" : '"' + answer.text + '"';
}

std::string answer_json(const Answer& answer) {
  if (answer.number) return std::to_string(*answer.number);
  return answer.text.empty() ? "null" : json_string(answer.text);
}

/// What happened, with the notes and any compiler errors or traceback.
std::string message(const Report& report) {
  std::string text = headline(report);
  if (report.failure && !report.failure->log.empty()) {
    text += "\n\n" + report.failure->log;
    if (report.notes.empty() && text.ends_with('\n')) text.pop_back();
  }
  for (const std::string& note : report.notes) text += '\n' + note;
  return text;
}

std::string parting_arithmetic(const Report& report) {
  const Case part = report.failure->grid->from(report.table->parting);
  return fmt::format("{} = {}", report.task.problem->arithmetic(part, report.task.rules),
                     report.task.answer(part));
}

std::string counterexample_text(const Report& report) {
  const Task& task = report.task;
  const Case& grid = *report.failure->grid;
  const bool small = grid.rows <= max_drawn_side && grid.cols <= max_drawn_side;
  std::string text;
  if (report.failure->verdict == Verdict::wrong_answer) {
    text += '\n' + (small ? task.problem->drawing(grid, task.rules)
                          : fmt::format("The grid is {} x {}.\n", grid.rows, grid.cols));
    const Finding right = task.problem->solve(grid.view(), task.rules);
    if (right.route.size() > 1)
      text += "\nThe right route: " + io::format_route({right.route}) + '\n';
  }
  // A timeout is not shrunk, and its size says more than its thousands of cells.
  if (!small && report.failure->verdict == Verdict::timeout) {
    return "\nThere is time to work out each room once, but not to do it again or to copy the grid "
           "for it. --json prints this grid.\n";
  }
  return text + "\nTo paste as a custom test:\n" + grid_json(grid, task.problem->characters) + '\n';
}

std::string table_text(const Report& report) {
  const OnwardTable& table = *report.table;
  const Case& grid = *report.failure->grid;
  const auto [row, col] = table.parting;
  return fmt::format(
      "\nThe answers for the part of the grid from each room onward:\n\n{}\n"
      "Working back from the end, they part at room {},{}. Yours: {}. Right:\n  {}\n",
      draw_tables(table, {grid.rows, grid.cols}), row, col,
      table.actual[row * grid.cols + col].text == "crash"
          ? "a crash"
          : spell(table.actual[row * grid.cols + col]),
      parting_arithmetic(report));
}

std::string table_json(const Report& report) {
  const OnwardTable& table = *report.table;
  const std::size_t cols = report.failure->grid->cols;
  std::string expected;
  std::string actual;
  for (std::size_t i = 0; i < table.expected.size(); ++i) {
    const char* before = i == 0 ? "" : (i % cols == 0 ? "],[" : ",");
    expected += before + std::to_string(table.expected[i]);
    actual += before + answer_json(table.actual[i]);
  }
  return fmt::format(R"({{"expected":[[{}]],"actual":[[{}]],"room":[{},{}],"arithmetic":{}}})",
                     expected, actual, table.parting.row, table.parting.col,
                     json_string(parting_arithmetic(report)));
}

std::string failure_json(const Report& report) {
  const Failure& failure = *report.failure;
  std::string json;
  if (failure.grid) {
    const Finding right = report.task.problem->solve(failure.grid->view(), report.task.rules);
    json += fmt::format(R"("grid":{},"expected":{},{},)", grid_json(*failure.grid), right.answer,
                        proof_json(right));
  }
  if (failure.verdict == Verdict::wrong_answer)
    json += R"("actual":)" + answer_json(failure.actual) + ',';
  std::vector<std::string> names;
  std::vector<std::string_view> advice;
  for (const Mistake* mistake : report.mistakes) {
    names.push_back(json_string(mistake->name));
    advice.push_back(mistake->advice);
  }
  json += fmt::format(R"("diagnosis":{},"diagnoses":[{}],)", names.empty() ? "null" : names[0],
                      fmt::join(names, ","));
  if (!advice.empty())
    json += R"("advice":)" + json_string(fmt::to_string(fmt::join(advice, "\n"))) + ',';
  if (report.table) json += R"("table":)" + table_json(report) + ',';
  if (!report.printed.empty()) json += R"("printed":)" + json_string(report.printed) + ',';
  return json;
}

}  // namespace

const char* verdict_name(const Report& report) {
  constexpr std::array names{"wrong-answer", "timeout", "crash", "compile-error"};
  return report.failure ? names[static_cast<std::size_t>(report.failure->verdict)] : "accepted";
}

std::string headline(const Report& report) {
  if (!report.failure) {
    const bool slow = report.seconds >= 0.999;
    return fmt::format("{} case{} passed; the largest, {} x {}, took {:.3g} {}", report.passed,
                       report.passed == 1 ? "" : "s", report.largest.rows, report.largest.cols,
                       report.seconds * (slow ? 1 : 1000), slow ? "s" : "ms");
  }
  const Failure& failure = *report.failure;
  if (failure.verdict == Verdict::compile_error) return "the solution does not compile";
  if (failure.verdict == Verdict::wrong_answer) {
    return fmt::format("expected {}, got {}", report.task.answer(*failure.grid),
                       spell(failure.actual));
  }
  if (!failure.grid) {
    return fmt::format("the solution {} on the \"{}\" cases", failure.cause, report.group);
  }
  return fmt::format("the solution {} on a {} x {} grid", failure.cause, failure.grid->rows,
                     failure.grid->cols);
}

std::string to_text(const Report& report) {
  std::string text = fmt::format("{}: {}\n", verdict_name(report), message(report));
  if (report.failure && report.failure->grid) text += counterexample_text(report);
  if (!report.printed.empty()) text += "\nOn this grid it printed:\n" + report.printed;
  if (report.table) text += table_text(report);
  for (const Mistake* mistake : report.mistakes) {
    text += fmt::format("\nLikely mistake: {}\n", mistake->advice);
  }
  return text;
}

std::string to_json(const Report& report) {
  const std::string details =
      report.failure ? failure_json(report)
                     : fmt::format(R"("cases":{},"seconds":{},)", report.passed, report.seconds);
  return fmt::format(R"({{"verdict":"{}",{}"problem":"{}","message":{}}})"
                     "\n",
                     verdict_name(report), details, report.task.problem->name,
                     json_string(io::printable_lines(message(report))));
}

}  // namespace dungeon::judge
