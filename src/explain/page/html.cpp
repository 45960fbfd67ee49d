#include <utility>

#include "explain/explain.hpp"
#include "explain/page/page_data.hpp"
#include "explain/story/prose.hpp"
#include "write/json.hpp"

namespace dungeon::explain {
namespace {

constexpr std::string_view blank_page =
#include "page.html.inc"
    ;

}  // namespace

std::string html(const Story& story) {
  PageData data(story);
  const std::string parts = io::JsonObject()
                                .json("floor", floor_json(story))
                                .json("story", data.story())
                                .json("table", data.table(html_limit.rooms))
                                .str();
  // In one pass, so that nothing put in is read as a blank.
  std::string page;
  std::string_view rest = blank_page;
  for (const auto& [blank, text] : std::initializer_list<std::pair<std::string_view, std::string>>{
           {"{{title}}", escape_markup(story.headline + ". " + story.caption())},
           {"{{headline}}", escape_markup(story.headline)},
           {"{{data}}", parts}}) {
    const std::size_t at = rest.find(blank);
    page.append(rest.substr(0, at)).append(text);
    rest.remove_prefix(at + blank.size());
  }
  return page.append(rest);
}

}  // namespace dungeon::explain
