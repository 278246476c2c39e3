#include "script/evaluate.hpp"
#include "support/files.hpp"

namespace wc::script {
namespace {

Node run(const std::string& text, const Options& options = {}) {
    return evaluateText(text, "my.lua", options);
}

template <typename Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const ScriptError& error) {
        return error.what();
    }
    return "no error";
}

TEST(Node, CopiesEveryKindOfValue) {
    const Node root = run("local args = ... return { 1.5, 'two', z = true, a = { args.n .. '' } }",
                          {.moduleRoot = {}, .arguments = {{"n", 3}}});
    EXPECT_EQ(root.items().at(0).number(), 1.5);
    EXPECT_EQ(root.items().at(1).string(), "two");
    EXPECT_EQ(root.fields().at(0).first, "a");
    EXPECT_EQ(root["a"].items().at(0).string(), "3");
    EXPECT_TRUE(root.booleanOr("z", false));
    EXPECT_EQ(root.integerOr("absent", 7), 7);
}

TEST(Node, MistakesNameTheirOwnLine) {
    const Node root = run(R"(return {
        pieces = {  -- a brace { in a comment
            { name = "King}", moves = { 1, 2 } },
            { name = "Queen", moves = { 1, 2.5 } },
            {
                name = "Rook",
                vlaue = 5,
                size = 0 / 0,
            },
        },
    })");
    const auto& pieces = root["pieces"].items();
    EXPECT_EQ(errorOf([&] { pieces[0]["letter"]; }), "my.lua:3: 'letter' is missing");
    EXPECT_EQ(errorOf([&] { pieces[1].fail("bad"); }), "my.lua:4: bad");
    EXPECT_EQ(errorOf([&] { pieces[1]["moves"].items()[1].integer(); }),
              "my.lua:4: expected a whole number in 'moves', not 2.5");
    EXPECT_EQ(errorOf([&] { pieces[2]["name"].number(); }),
              "my.lua:6: 'name' should be a number, not a string");
    EXPECT_EQ(errorOf([&] {
                  pieces[2].allowOnly({"name", "size", "value"});
              }),
              "my.lua:7: unknown key 'vlaue'; did you mean 'value'?");
    EXPECT_TRUE(errorOf([&] { pieces[2]["size"].number(); }).starts_with("my.lua:8: 'size'"));
}

TEST(Node, WhatAModuleMakesIsBlamedOnItsCaller) {
    const test::TempFolder folder;
    folder.write("api/make.lua", R"(return {
        constant = { 1 },
        leap = function(n) return { n = n } end,
        copy = function(t) local c = {} for k, v in pairs(t) do c[k] = v end return c end })");
    const Node root = run(R"(local make = require "api.make"
        local function two() return 2 end
        local early = make.leap(two())
        return make.copy {
            early = early,
            constant = make.constant,
            size = 3,
        })",
                          {.moduleRoot = folder.path()});
    EXPECT_EQ(root.line(), 4);
    EXPECT_EQ(root["early"].line(), 3);
    EXPECT_EQ(root["constant"].line(), 6);
    EXPECT_EQ(root["size"].line(), 7);
}

TEST(Node, SharedTablesStayShared) {
    const Node root = run("local t = {} for i = 1, 200 do t = { t, t } end return t");
    EXPECT_EQ(root.items()[0].identity(), root.items()[1].identity());
    EXPECT_NE(root.identity(), root.items()[0].identity());
}

TEST(Node, RefusesWhatIsNotPlainData) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"local t = {} t.me = t return t", "a table contains itself"},
        {"return { f = print }", "'f' holds a function"},
        {"return { 1, nil, 3 }", "the list has a gap: item 2"},
        {"return { [true] = 1 }", "a table's keys must be"},
        {"local x = 1", "the script returns nothing"},
        {"local t = {} for i = 1, 1e5 do t = { t } end return t", "tables nest deeper"},
        {"local all = { {} } for i = 1, 1e5 do all[i + 1] = { all[i] } end return all",
         "tables nest deeper"}};
    for (const auto& each : cases) {
        const std::string error = errorOf([&] { run(each.first); });
        EXPECT_TRUE(error.starts_with("my.lua:1: " + each.second)) << error;
    }
}

}  // namespace
}  // namespace wc::script
