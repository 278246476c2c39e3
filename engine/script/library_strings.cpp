#include <algorithm>

#include "rules/text.hpp"
#include "script/library.hpp"
#include "script/pattern_rehearsal.hpp"
#include "script/warden.hpp"

namespace wc::script {
namespace {

std::string_view textArgument(lua_State* lua, int index) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

/// Where a search starts, from 0. A negative argument counts from the end.
std::size_t startArgument(lua_State* lua, int index, std::string_view subject) {
    const lua_Integer start = luaL_optinteger(lua, index, 1);
    const lua_Integer fromEnd = start + static_cast<lua_Integer>(start < 0 ? subject.size() : 0);
    return static_cast<std::size_t>(std::max<lua_Integer>(start > 0 ? start - 1 : fromEnd, 0));
}

int matchOnce(lua_State* lua) {
    const std::string_view subject = textArgument(lua, 1);
    PatternRehearsal(Warden::of(lua), subject, textArgument(lua, 2), true)
        .search(startArgument(lua, 3, subject), 1);
    return callGuarded(lua);
}

int find(lua_State* lua) {
    const std::string_view subject = textArgument(lua, 1);
    const std::string_view pattern = textArgument(lua, 2);
    if (!lua_toboolean(lua, 4) && pattern.find_first_of("^$*+?.([%-") != std::string_view::npos) {
        return matchOnce(lua);
    }
    const double perPlace = 1 + static_cast<double>(pattern.size()) / 256;
    for (std::size_t at = startArgument(lua, 3, subject); at < subject.size(); ++at) {
        Warden::of(lua).spend(perPlace);
        if (subject.substr(at).starts_with(pattern)) break;
    }
    return callGuarded(lua);
}

int matchAll(lua_State* lua) {
    const std::string_view subject = textArgument(lua, 1);
    PatternRehearsal(Warden::of(lua), subject, textArgument(lua, 2), false)
        .search(startArgument(lua, 3, subject), LUA_MAXINTEGER);
    return callGuarded(lua);
}

int substitute(lua_State* lua) {
    const long long matches =
        PatternRehearsal(Warden::of(lua), textArgument(lua, 1), textArgument(lua, 2), true)
            .search(0, luaL_optinteger(lua, 4, LUA_MAXINTEGER));
    const std::size_t replacement = lua_type(lua, 3) == LUA_TSTRING ? lua_rawlen(lua, 3) : 0;
    Warden::of(lua).spend(static_cast<double>(matches) * static_cast<double>(replacement + 4));
    return callGuarded(lua);
}

int repeat(lua_State* lua) {
    const bool empty =
        textArgument(lua, 1).empty() && (lua_isnoneornil(lua, 3) || textArgument(lua, 3).empty());
    const lua_Integer count = std::max<lua_Integer>(luaL_checkinteger(lua, 2), 0);
    // The limit on memory bounds every other case before the work starts.
    if (empty) Warden::of(lua).spend(static_cast<double>(count));
    const int results = callGuarded(lua);
    Warden::of(lua).spend(static_cast<double>(count) / 2);
    return results;
}

int format(lua_State* lua) {
    const std::string_view text = textArgument(lua, 1);
    for (std::size_t at = text.find('%'); at < text.size(); at = text.find('%', at + 1)) {
        at = text.find_first_not_of("-+ #.0123456789", at + 1);
        if (at == std::string_view::npos) break;
        if (text[at] == 'p') return raise(lua, tr("scripts may not use '{}'", "%p"));
    }
    for (int i = 2; i <= lua_gettop(lua); ++i) {
        if (!lua_istable(lua, i) && !lua_isfunction(lua, i)) continue;
        pushText(lua, i);
        lua_replace(lua, i);
    }
    Warden::of(lua).spend(20 + static_cast<double>(text.size()));
    return callGuarded(lua);
}

/// For the functions whose work is in step with their first argument.
int scanText(lua_State* lua) {
    Warden::of(lua).spend(static_cast<double>(textArgument(lua, 1).size()) / 8);
    return callGuarded(lua);
}

}  // namespace

void openStrings(lua_State* lua) {
    luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "dump");
    guardFunction(lua, "find", find);
    guardFunction(lua, "match", matchOnce);
    guardFunction(lua, "gmatch", matchAll);
    guardFunction(lua, "gsub", substitute);
    guardFunction(lua, "rep", repeat);
    guardFunction(lua, "format", format);
    for (const char* name : {"lower", "upper", "reverse", "pack", "packsize", "unpack"}) {
        guardFunction(lua, name, scanText);
    }
    luaL_requiref(lua, LUA_UTF8LIBNAME, luaopen_utf8, 1);
    guardFunction(lua, "len", scanText);
    guardFunction(lua, "offset", scanText);
    lua_pop(lua, 2);
}

}  // namespace wc::script
