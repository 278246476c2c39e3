#include <algorithm>
#include <array>
#include <cstdio>
#include <new>

#include "rules/random.hpp"
#include "rules/text.hpp"
#include "script/library.hpp"
#include "script/warden.hpp"

namespace wc::script {
namespace {

constexpr std::array<std::string_view, 10> kWithheld{
    "io",   "os",      "dofile", "loadfile",  "loadstring",
    "load", "package", "debug",  "coroutine", "collectgarbage"};

int readUndefinedGlobal(lua_State* lua) {
    pushText(lua, 2);
    const std::string_view name = lua_tostring(lua, -1);
    if (std::ranges::find(kWithheld, name) != kWithheld.end()) {
        return raise(lua, tr("scripts may not use '{}': they run in a sandbox, with no files, "
                             "programs or clock",
                             name));
    }
    return raise(lua, tr("'{}' is not defined", name));
}

int protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    const int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    Warden& warden = Warden::of(lua);
    if (status == LUA_ERRMEM) warden.stopForMemory();
    constexpr double kStepsToUnwind = 500;
    warden.spend(status == LUA_OK ? 0 : kStepsToUnwind);
    luaL_checkstack(lua, 2, nullptr);
    lua_pushboolean(lua, status == LUA_OK);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

// Lua would run the handler inside the hook that raised the error, where nothing is counted.
int protectedCallWithHandler(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushcfunction(lua, protectedCall);
    lua_pushvalue(lua, 1);
    lua_rotate(lua, 3, 2);
    lua_call(lua, lua_gettop(lua) - 3, LUA_MULTRET);
    if (!lua_toboolean(lua, 3)) {
        lua_pushvalue(lua, 2);
        lua_insert(lua, 4);
        lua_call(lua, 1, 1);
    }
    return lua_gettop(lua) - 2;
}

// Finalizers run with hooks off, and weak tables show when the collector ran.
int setMetatable(lua_State* lua) {
    for (const char* key : {"__gc", "__mode"}) {
        if (!lua_istable(lua, 2)) break;
        lua_pushstring(lua, key);
        if (lua_rawget(lua, 2) != LUA_TNIL) return raise(lua, tr("scripts may not use '{}'", key));
        lua_pop(lua, 1);
    }
    return callGuarded(lua);
}

int toText(lua_State* lua) {
    luaL_checkany(lua, 1);
    pushText(lua, 1);
    return 1;
}

// To stderr, as stdout carries results; and dear, so that a loop cannot flood a terminal.
int print(lua_State* lua) {
    constexpr double kStepsPerLine = 20000;
    constexpr double kStepsPerLetter = 200;
    Warden::of(lua).spend(kStepsPerLine);
    std::string line;
    for (int i = 1, count = lua_gettop(lua); i <= count; ++i) {
        pushText(lua, i);
        Warden::of(lua).spend(kStepsPerLetter * static_cast<double>(lua_rawlen(lua, -1) + 1));
        line.append(i > 1 ? "\t" : "").append(lua_tostring(lua, -1));
        lua_pop(lua, 1);
    }
    std::fprintf(stderr, "%s\n", line.c_str());
    return 0;
}

Random& generator(lua_State* lua) {
    return *static_cast<Random*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

int drawRandom(lua_State* lua) {
    const int count = lua_gettop(lua);
    const std::uint64_t bits = generator(lua).next();
    if (count == 0) {
        lua_pushnumber(lua, static_cast<double>(bits >> 11) * 0x1p-53);
        return 1;
    }
    const lua_Integer low = count > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, count > 1 ? 2 : 1);
    luaL_argcheck(lua, low <= high, count, "interval is empty");
    const auto base = static_cast<std::uint64_t>(low);
    const std::uint64_t span = static_cast<std::uint64_t>(high) - base + 1;
    const std::uint64_t drawn = base + (span == 0 ? bits : bits % span);
    lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
    return 1;
}

int seedRandom(lua_State* lua) {
    generator(lua) = Random(static_cast<std::uint64_t>(luaL_checkinteger(lua, 1)));
    return 0;
}

void openMath(lua_State* lua) {
    luaL_requiref(lua, LUA_MATHLIBNAME, luaopen_math, 1);
    new (lua_newuserdatauv(lua, sizeof(Random), 0)) Random(0);
    const std::array<luaL_Reg, 3> seeded{{{"random", drawRandom}, {"randomseed", seedRandom}, {}}};
    luaL_setfuncs(lua, seeded.data(), 1);
    lua_pop(lua, 1);
}

}  // namespace

void guardFunction(lua_State* lua, const char* name, lua_CFunction guard) {
    lua_getfield(lua, -1, name);
    lua_pushcclosure(lua, guard, 1);
    lua_setfield(lua, -2, name);
}

int callGuarded(lua_State* lua) { return lua_tocfunction(lua, lua_upvalueindex(1))(lua); }

void pushText(lua_State* lua, int index) {
    if (luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
        luaL_tolstring(lua, index, nullptr);
    } else if (lua_iscfunction(lua, index)) {
        lua_pushliteral(lua, "function: built in");
    } else if (lua_istable(lua, index) || lua_isfunction(lua, index)) {
        const lua_Integer serial = Warden::birthOf(lua, index).serial;
        lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), serial);
    } else {
        luaL_tolstring(lua, index, nullptr);
    }
}

int raise(lua_State* lua, const std::string& cause) { return luaL_error(lua, "%s", cause.c_str()); }

void openBasics(lua_State* lua) {
    luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
    for (const char* name : {"dofile", "loadfile", "load", "collectgarbage", "warn"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    lua_register(lua, "pcall", protectedCall);
    lua_register(lua, "xpcall", protectedCallWithHandler);
    lua_register(lua, "tostring", toText);
    lua_register(lua, "print", print);
    guardFunction(lua, "setmetatable", setMetatable);

    lua_newtable(lua);
    lua_pushcfunction(lua, readUndefinedGlobal);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_pop(lua, 1);
    openMath(lua);
}

}  // namespace wc::script
