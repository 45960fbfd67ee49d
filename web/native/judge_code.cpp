// Judges a solution in JavaScript, which web/playground/solution_runner.js runs.
#include <emscripten.h>

#include <ranges>

#include "calls.hpp"
#include "judge/judge.hpp"
#include "write/write.hpp"

// It answers with words.
EM_JS(void, run_solution, (const char* grids), { Module.runSolution(UTF8ToString(grids)); })

namespace dungeon::web {
namespace {

class SolutionRunner : public judge::Runner {
 public:
  explicit SolutionRunner(std::string_view code) : code_(code) {}

  judge::Run run(std::span<const judge::Case> cases, judge::Purpose purpose) override {
    run_solution(io::json_array(cases, [](auto& grid) { return judge::grid_json(grid); }).c_str());
    const Words words = take_words();
    const auto seconds = [](const std::string& micros) {
      return static_cast<double>(std::stoll(micros)) / 1e6;
    };
    judge::Run run;
    run.cause = words.at(1);
    run.log = words.at(2);
    if (purpose == judge::Purpose::print) run.printed = words.at(3);
    run.longest = seconds(words.at(4));
    run.seconds = run.cpu_seconds = seconds(words.at(5));
    for (const std::string& answer : words | std::views::drop(6)) run.answers.emplace_back(answer);
    if (words[0] != "finished") {
      run.ending = words[0] == "timeout" ? judge::Ending::timeout : judge::Ending::failed;
      if (run.answers.size() < cases.size()) run.stopped_at = run.answers.size();
    }
    return run;
  }

  [[nodiscard]] std::string_view source() const override { return code_; }

 private:
  std::string_view code_;
};

}  // namespace

std::string judge_code(const std::string& code) {
  SolutionRunner runner(code);
  const judge::Report report = judge::judge(runner, {});
  return io::JsonObject()
      .json("report", judge::to_json(report))
      .text("text", judge::to_text(report))
      .str();
}

}  // namespace dungeon::web
