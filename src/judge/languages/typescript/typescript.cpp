#include "judge/languages/javascript/node.hpp"

namespace dungeon::judge {
namespace {

/// Checking the standard library's declarations, or reading the browser's, would double the time.
constexpr std::string_view tsconfig = R"({
  "files": ["judged-source.ts", "globals.d.ts"],
  "compilerOptions": {
    "target": "es2020", "lib": ["esnext"], "module": "commonjs", "types": [], "strict": false,
    "skipLibCheck": true, "esModuleInterop": true, "inlineSourceMap": true, "pretty": false
  }
})";

constexpr std::string_view typescript_globals = R"(
declare var console: any, process: any, require: any, module: any, performance: any, _: any;
declare var judgedEntry: any;
declare function structuredClone<T>(value: T): T;
declare class Queue<T = any> { constructor(...words: any[]); [member: string]: any }
declare class PriorityQueue<T = any> extends Queue<T> { constructor(compare: (a: T, b: T) => number) }
declare class MinPriorityQueue<T = any> extends Queue<T> { constructor(value?: (item: T) => any) }
declare class MaxPriorityQueue<T = any> extends MinPriorityQueue<T> {}
declare module "*";
)";

Recipe prepare_typescript(Workbench& bench) {
  const std::string tsc = find_tool("TypeScript", "node-typescript", {"tsc"});
  bench.folder.write("tsconfig.json", tsconfig);
  bench.folder.write("globals.d.ts", typescript_globals);
  bench.folder.write("package.json", "{}");  // So that one in a folder above has no say.
  Recipe recipe = node_recipe(bench, "TypeScript", "judged-source.ts", "judged-source.js");
  bench.attempt.code += "\nexport {};\n";  // A module's own names may hide the globals.
  recipe.build.compile = {{tsc, "--project", "."}};
  return recipe;
}

}  // namespace

constexpr Language typescript_language{
    "TypeScript", ".ts", Syntax::script, "", "stdin readFileSync", prepare_typescript, node_hint};

}  // namespace dungeon::judge
