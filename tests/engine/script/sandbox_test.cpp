#include <cstdlib>

#include "script/evaluate.hpp"
#include "script/folders.hpp"
#include "script/pattern_rehearsal.hpp"
#include "support/files.hpp"

namespace wc::script {
namespace {

using namespace std::string_literals;

/// What the script returns, or its error.
std::string outcomeOf(const std::string& text, const std::filesystem::path& root = {}) {
    try {
        return evaluateText(text, "my.lua", {.moduleRoot = root}).string();
    } catch (const ScriptError& error) {
        return error.what();
    }
}

void expectError(const std::string& text, const std::string& part,
                 const std::filesystem::path& root = {}) {
    const std::string outcome = outcomeOf(text, root);
    EXPECT_TRUE(outcome.starts_with("my.lua:") && outcome.find(part) != std::string::npos)
        << text.substr(0, 200) << "\ngave: " << outcome;
}

TEST(Sandbox, ErrorsGiveFileLineAndCause) {
    EXPECT_EQ(outcomeOf("local a = 1\nreturn knigth"), "my.lua:2: 'knigth' is not defined");
    EXPECT_EQ(outcomeOf("\n\nerror('no good')"), "my.lua:3: no good");
    EXPECT_EQ(outcomeOf("\nerror({})"), "my.lua:2: the script raised an error with no message");
    EXPECT_TRUE(outcomeOf("return {\n a = 1\n b = 2 }").starts_with("my.lua:3: '}' expected"));
    expectError("local function f() return 1 + f() end f()", "stopped");
    expectError("return " + std::string(100000, '{'), "overflow");
}

TEST(Sandbox, GivesNoWayOut) {
    for (const char* text :
         {"io.open('x')", "os.time()", "dofile('x')", "loadfile('x')", "load('return 1')",
          "debug.sethook()", "package.path = ''", "coroutine.wrap(print)",
          "collectgarbage('count')", "setmetatable({}, { __gc = print })", "('%p'):format({})",
          "setmetatable({}, { __mode = 'k' })", "\x1BLuaT"}) {
        expectError(text, "scripts may not");
    }
    EXPECT_EQ(outcomeOf("return type(string.dump) .. type(('').dump)"), "nilnil");
}

TEST(Sandbox, RequiresOnlyBelowItsRoot) {
    const test::TempFolder folder;
    const auto root = folder.path() / "scripts";
    const auto outside = folder.write("outside.lua", "return 'outside'");
    folder.write("scripts/a/b.lua", "return { 'inside' }");
    folder.write("scripts/loop.lua", "return require 'loop'");
    folder.write("scripts/bad.lua", "\nreturn function() return 1 + {} end");
    std::filesystem::create_symlink(outside, root / "link.lua");

    EXPECT_EQ(outcomeOf("return require 'a.b' == require 'a.b' and require('a.b')[1]", root),
              "inside");
    for (const std::string& name : {"../outside"s, "link"s, (folder.path() / "outside").string()}) {
        expectError("return require '" + name + "'", "outside the scripts folder", root);
    }
    expectError("require 'absent'", "there is no module 'absent'", root);
    expectError("require 'a.b'", "there is no module");
    expectError("require 'loop'", "requires itself", root);
    expectError("local f = require 'bad'\n\nf()", "my.lua:3: bad.lua:2: attempt to", root);
}

TEST(Sandbox, NothingCatchesTheInstructionLimit) {
    expectError("\nwhile true do end",
                "my.lua:2: the script was stopped at the limit of about two");
    // Passes the limit at once, to keep the test short.
    const std::string prelude =
        "local function burn() table.move({}, 1, 1e15, 2) end "
        "local function spin() while true do end end ";
    for (const char* text : {"while true do pcall(burn) end", "pcall(burn) return 'caught'",
                             "xpcall(burn, spin)", "return select(2, pcall(pcall, burn))",
                             "local x <close> = setmetatable({}, { __close = spin }) burn()",
                             "pcall(table.sort, { 1, 2 }, burn) spin()",
                             "pcall(string.gsub, 'a', 'a', burn) spin()"}) {
        expectError(prelude + text, "instructions");
    }
}

TEST(Sandbox, LibraryCallsCannotRunAway) {
    for (const char* text : {"('a'):rep(40):find(('a*'):rep(40) .. 'b')", "(''):rep(1e15)",
                             "('a'):rep(1e6):gsub('', ('%0'):rep(1e5))",
                             "table.concat(setmetatable({}, { __index = rawlen }), '', 1, 1e15)",
                             "table.move({}, 1, math.maxinteger - 1, 2)"}) {
        expectError("return "s + text, "instructions");
    }
    expectError("table.insert(setmetatable({}, { __len = function() return 1e15 end }), 1, 1)",
                "'__len'");
}

// If the rehearsal took other steps than Lua does, it would bound nothing.
TEST(Sandbox, PatternsAreRehearsedAsLuaMatchesThem) {
    const Node cases = evaluateText(R"lua(
        local parts = { 'a', 'b', '.', '%a', '%S', '[ab]', '[^a]', '[]a-c]', '[%d-]', '*', '+', '-',
                        '?', '(', ')', '()', '(a*)', '%1', '%b()', '%f[a]', '^', '$', '%(' }
        local letters = { 'a', 'a', 'b', '(', ')', ' ', '1', '-' }
        local function draw(from, count)
            local text = ''
            for _ = 1, count do text = text .. from[math.random(#from)] end
            return text
        end
        local cases = {}
        while #cases < 10000 do
            local subject, pattern = draw(letters, 12), draw(parts, math.random(5))
            local valid, _, count = pcall(string.gsub, subject, pattern, '')
            if valid then cases[#cases + 1] = { subject, pattern, count } end
        end
        return cases)lua",
                                    "my.lua", {});
    Warden warden;
    warden.beginCall();
    for (const Node& each : cases.items()) {
        const std::string& subject = each.items()[0].string();
        const std::string& pattern = each.items()[1].string();
        ASSERT_EQ(PatternRehearsal(warden, subject, pattern, true).search(0, 100),
                  each.items()[2].integer())
            << pattern << " on " << subject;
    }
}

TEST(Sandbox, NothingCatchesTheMemoryLimit) {
    for (const char* text : {"local t = {} for i = 1, 1e9 do t[i] = i end",
                             "local s = 'x' while true do s = s .. s end",
                             "pcall(string.rep, 'x', 1e9) return 'caught'"}) {
        expectError(text, "limit of 64 MB");
    }
    EXPECT_EQ(outcomeOf("local s = 'x' for i = 1, 20 do s = s .. s end "
                        "for i = 1, 200 do local garbage = s .. i end return 'done'"),
              "done");
}

TEST(Sandbox, TakesAMegabyteOfTextAndNoMore) {
    std::string text = "return 'fits'";
    text.resize(1 << 20, ' ');
    EXPECT_EQ(outcomeOf(text), "fits");
    expectError(text + ' ', "limit of 1 MB");
}

TEST(Sandbox, GivesNearlyAllOfItsMemory) {
    const auto holding = [](int megabytes) {
        return "local s, t = ('x'):rep(1 << 20), {} for i = 2, " + std::to_string(megabytes) +
               " do t[i] = s .. i end return 'fits'";
    };
    EXPECT_EQ(outcomeOf(holding(62)), "fits");
    expectError(holding(65), "limit of 64 MB");
}

TEST(Sandbox, IsRepeatable) {
    const std::string keys =
        "local a, b = {}, {} local out = '' "
        "local t = { 'x', [b] = 'B', [a] = 'A', z = 'z', k = 'k', [true] = 't', [-1.5] = 'n' } ";
    EXPECT_EQ(outcomeOf(keys + "for _, v in pairs(t) do out = out .. v end return out"), "nxkztAB");
    EXPECT_EQ(outcomeOf(keys + "for k, v in next, t do t[k] = nil out = out .. v end return out"),
              "nxkztAB");
    EXPECT_EQ(outcomeOf("local t = {} for w in ('bb a cc d ee f g'):gmatch '%a+' do t[#t + 1] = w "
                        "end table.sort(t, function(x, y) return #x < #y end) "
                        "return table.concat(t)"),
              "adfgbbccee");
    EXPECT_EQ(outcomeOf("local t = { 3, 1, 2 } table.sort(t) return table.concat(t)"), "123");

    const std::string chancy =
        "return ('%s %s %s'):format({}, function() end, print) .. tostring({}) .. math.random(1e9)";
    EXPECT_EQ(outcomeOf(chancy), outcomeOf(chancy));
    EXPECT_TRUE(outcomeOf(chancy).starts_with("table: "));
    EXPECT_EQ(outcomeOf(chancy).find("0x"), std::string::npos);
    expectError("math.randomseed()", "number expected");
}

TEST(Sandbox, OrdinaryLuaStillWorks) {
    EXPECT_EQ(outcomeOf(R"(
        assert(select('#', pcall(function() return 1, 2 end)) == 3)
        assert(select(2, xpcall(error, function(e) return e .. '!' end, 'x')) == 'x!')
        assert(select(3, xpcall(function(...) return ... end, print, 1, 2)) == 2)
        assert(('key = (a(b))'):match '^(%w+)%s*=%s*%b()$' == 'key')
        assert(('THE (quick) fox'):gsub('%f[%a]%a+', string.lower) == 'the (quick) fox')
        assert(('a.b'):find('.', 1, true) == 2 and ('abab'):find '(ab)%1' == 1)
        assert(not pcall(string.find, 'a', '[a') and not pcall(string.match, 'a', 'a)'))
        local t = { 1, 3 } table.insert(t, 2, 2) table.insert(t, 4) table.remove(t, 1)
        return table.concat({ table.unpack(t) }, ',') .. ('%5.1f%%'):format(2)
    )"),
              "2,3,4  2.0%");
}

TEST(Sandbox, ReadsScriptsHoweverTheyWereSaved) {
    const auto wide = [](std::string_view latin, bool little) {
        std::string bytes;
        for (const char c : latin) bytes += little ? std::string{c, 0} : std::string{0, c};
        return bytes;
    };
    const std::string latin = "-- x\r\nreturn '\xE9'\r\n";
    for (const std::string& bytes :
         {latin, "\xEF\xBB\xBFreturn 'é'"s, "-- x\rreturn 'é'"s, "\xFF\xFE" + wide(latin, true),
          "\xFE\xFF" + wide(latin, false), wide(latin, true), "#!/usr/bin/lua\nreturn 'é'"s}) {
        EXPECT_EQ(outcomeOf(bytes), "é");
    }
    EXPECT_EQ(outcomeOf("\r\n\r\nreturn x"), "my.lua:3: 'x' is not defined");
    const test::TempFolder folder;
    EXPECT_THROW(evaluateFile(folder.path() / "absent.lua", {}), ScriptError);
    EXPECT_THROW(evaluateFile(folder.path(), {}), ScriptError);
}

TEST(Folders, FollowTheXdgVariables) {
    setenv("HOME", "/home/player", 1);
    setenv("XDG_DATA_HOME", "/data", 1);
    setenv("XDG_CONFIG_HOME", "relative", 1);
    const Folders folders = Folders::locate();
    EXPECT_EQ(folders.userData, "/data/wizardchess");
    EXPECT_EQ(folders.userConfig, "/home/player/.config/wizardchess");
    EXPECT_TRUE(std::filesystem::exists(folders.scripts() / "variants" / "chess.lua"));
}

}  // namespace
}  // namespace wc::script
