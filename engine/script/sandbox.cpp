#include "script/sandbox.hpp"

#include <charconv>
#include <clocale>
#include <lua.hpp>

#include "rules/text.hpp"
#include "script/library.hpp"
#include "script/node_copier.hpp"
#include "script/unicode.hpp"

namespace wc::script {
namespace {

/// Lua compares strings and writes numbers by the locale, which the player's language would change.
class PlainLocale {
public:
    PlainLocale() : plain_(newlocale(LC_ALL_MASK, "C", nullptr)), before_(uselocale(plain_)) {}
    ~PlainLocale() {
        uselocale(before_);
        freelocale(plain_);
    }
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;

private:
    locale_t plain_;
    locale_t before_;
};

/// Calls a chunk with the only value on the stack, and leaves its result there.
int callWithTop(lua_State* lua, const std::string& chunk, const char* name) {
    const int status = luaL_loadbufferx(lua, chunk.data(), chunk.size(), name, "t");
    if (status != LUA_OK) return status;
    lua_insert(lua, 1);
    return lua_pcall(lua, 1, 1, 0);
}

}  // namespace

Sandbox::Sandbox(const std::filesystem::path& moduleRoot) {
    lua_State* lua = warden_.lua();
    openBasics(lua);
    openTables(lua);
    openStrings(lua);
    openModules(lua, moduleRoot);
}

Node Sandbox::run(const std::string& source, const std::string& name,
                  const std::map<std::string, double>& arguments, const std::string& driver) {
    lua_State* lua = warden_.lua();
    lua_settop(lua, 0);
    lua_newtable(lua);
    for (const auto& [key, value] : arguments) {
        lua_pushnumber(lua, value);
        // A whole number should print as 3, not 3.0.
        int whole = 0;
        const lua_Integer integer = lua_tointegerx(lua, -1, &whole);
        if (whole != 0) {
            lua_pop(lua, 1);
            lua_pushinteger(lua, integer);
        }
        lua_setfield(lua, -2, key.c_str());
    }

    int status = LUA_OK;
    {
        const PlainLocale locale;
        warden_.beginCall();
        status = callWithTop(lua, source, Warden::kMainChunk);
        if (status == LUA_OK && !driver.empty()) status = callWithTop(lua, driver, "=driver");
        warden_.endCall();
    }
    if (status != LUA_OK || warden_.stopped()) throwFailure(status, name);
    return NodeCopier(lua, source, name).copyResult(warden_.line());
}

void Sandbox::throwFailure(int status, const std::string& name) {
    if (status == LUA_ERRMEM) warden_.stopForMemory();
    if (const auto& stop = warden_.stopped()) throw ScriptError(name, stop->line, stop->cause);

    lua_State* lua = warden_.lua();
    int line = warden_.line();
    if (lua_type(lua, -1) != LUA_TSTRING) {
        throw ScriptError(name, line, tr("the script raised an error with no message"));
    }
    constexpr std::size_t kLongestMessage = 1000;
    std::string_view cause = std::string_view(lua_tostring(lua, -1)).substr(0, kLongestMessage);
    // Lua shortens long paths, so it is given a fixed name, and the real one is put back here.
    const std::string prefix = std::string(Warden::kMainChunk + 1) + ':';
    if (cause.starts_with(prefix)) {
        const char* end = cause.data() + cause.size();
        const std::string_view rest(std::from_chars(cause.data() + prefix.size(), end, line).ptr,
                                    end);
        if (rest.starts_with(": ")) cause = rest.substr(2);
    }
    throw ScriptError(name, line, fromUtf8OrLatin(cause));
}

}  // namespace wc::script
