// An input is a variant's script. What compiles must also play.

#include "ai/search.hpp"
#include "common.hpp"
#include "harness.hpp"
#include "script/source.hpp"
#include "script/variant_loader.hpp"

namespace wc::fuzz {
namespace {

bool feedScript(std::string_view input) {
    const auto variant = unlessRefused([&] {
        return compileVariant(script::decodeSource(input, "mine.lua"), "mine.lua", leanFolders());
    });
    if (!variant) return false;
    const Position start = startOf(*variant);
    checkPlay(start, 12);
    if (start.outcome()) return true;
    ai::Request glance;
    glance.level.depth = 1;
    expect(start.isLegal(ai::Searcher(1).search(start, glance).move), "the computer can play it");
    return true;
}

Seeds scriptSeeds() {
    Seeds seeds;
    for (const auto& file : script::scriptsIn(leanFolders().scripts() / "variants"))
        seeds.push_back(script::readSource(file));
    // For the parts of Lua's library that we have replaced.
    for (const char* statement :
         {"local t = {3, 1, 2, a = 1} table.sort(t, function(a, b) return a > b end) "
          "for k, v in pairs(t) do x = tostring(k) .. tostring(next(t, k)) end",
          "local t = table.pack(1, 2) table.insert(t, 1, 5) table.remove(t, 2) "
          "x = table.concat(table.move(t, 1, 2, 3), ',', 1, 2) .. table.unpack(t, 1, 2)",
          "x = ('a(b)c'):rep(2, '-'):gsub('%f[%w](a*)%b()[^x-z]-()', '%1'):match('^(.)%1?.+$')",
          "for w in ('a b'):gmatch('%a+', 1) do x = ('%5s %q %d'):format(w, w, w:find('b') or 0) "
          "end",
          "x = pcall(error, setmetatable({}, {__index = {}})) or pcall(require, 'magic')"}) {
        seeds.push_back(std::string("local x\n") + statement +
                        "\nreturn {name = 'X', based_on = 'gardner'}");
    }
    return seeds;
}

}  // namespace

const Harness kScripts{"scripts", feedScript, scriptSeeds};

}  // namespace wc::fuzz
