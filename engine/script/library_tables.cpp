#include <algorithm>
#include <bit>
#include <compare>
#include <numeric>
#include <optional>
#include <vector>

#include "rules/text.hpp"
#include "script/library.hpp"
#include "script/warden.hpp"

namespace wc::script {
namespace {

constexpr double kStepsPerItem = 4;

/// Orders keys by what they are, since Lua's own order follows addresses and a random seed:
/// numbers, then strings, booleans, and last tables and functions, oldest first.
struct KeyRank {
    int group = 0;
    long double number = 0;
    std::string_view text;
    // NOLINTNEXTLINE(modernize-use-nullptr): the 0 in a generated comparison is no pointer.
    std::partial_ordering operator<=>(const KeyRank&) const = default;
};

KeyRank rankOf(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER:
            if (!lua_isinteger(lua, index)) return {0, lua_tonumber(lua, index), {}};
            return {0, static_cast<long double>(lua_tointeger(lua, index)), {}};
        case LUA_TSTRING:
            return {1, 0, {lua_tostring(lua, index), lua_rawlen(lua, index)}};
        case LUA_TBOOLEAN:
            return {2, lua_toboolean(lua, index) ? 1.0L : 0.0L, {}};
        default:
            if (lua_iscfunction(lua, index)) {
                raise(lua, tr("built-in functions have no order as the keys of a table"));
            }
            return {3, static_cast<long double>(Warden::birthOf(lua, index).serial), {}};
    }
}

double stepsToCompare(const KeyRank& key) {
    return kStepsPerItem + static_cast<double>(key.text.size()) / 64;
}

int nextInOrder(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    std::optional<KeyRank> after;
    if (!lua_isnil(lua, 2)) after = rankOf(lua, 2);
    std::optional<KeyRank> best;
    lua_settop(lua, 4);  // The best key, and the key in hand.
    while (lua_next(lua, 1) != 0) {
        lua_pop(lua, 1);
        const KeyRank rank = rankOf(lua, 4);
        Warden::of(lua).spend(stepsToCompare(rank));
        if ((!after || rank > *after) && (!best || rank < *best)) {
            best = rank;
            lua_copy(lua, 4, 3);
        }
    }
    if (!best) return 1;
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return 2;
}

/// Upvalues: the table, its keys in order, and how many of them have been given.
int stepPairs(lua_State* lua) {
    lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL) {
        lua_pushinteger(lua, given);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

int pairsInOrder(lua_State* lua) {
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) return callGuarded(lua);
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    std::vector<std::pair<KeyRank, lua_Integer>> keys;
    double steps = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_copy(lua, -2, -1);
        keys.emplace_back(rankOf(lua, -1), keys.size() + 1);
        steps += stepsToCompare(keys.back().first);
        lua_rawseti(lua, 2, keys.back().second);
    }
    Warden::of(lua).spend(steps * static_cast<double>(std::bit_width(keys.size())));
    std::ranges::sort(keys, [](const auto& a, const auto& b) { return a.first < b.first; });

    lua_pushvalue(lua, 1);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    lua_Integer place = 0;
    for (const auto& key : keys) {
        lua_rawgeti(lua, 2, key.second);
        lua_rawseti(lua, -2, ++place);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, stepPairs, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

/// A length that the library will see too when it asks: `__len` could answer differently each time.
lua_Integer plainLength(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    if (luaL_getmetafield(lua, 1, "__len") != LUA_TNIL) {
        raise(lua, tr("scripts may not use the table library on a table that has '__len'"));
    }
    return static_cast<lua_Integer>(lua_rawlen(lua, 1));
}

void spendOnRange(lua_State* lua, lua_Integer first, lua_Integer last) {
    const double count = static_cast<double>(static_cast<long double>(last) - first);
    Warden::of(lua).spend(std::max(count, 0.0) * kStepsPerItem);
}

/// A merge sort of our own: it is stable, and safe with an order that contradicts itself.
int sortStably(lua_State* lua) {
    const lua_Integer length = plainLength(lua);
    if (!lua_isnoneornil(lua, 2)) luaL_checktype(lua, 2, LUA_TFUNCTION);
    spendOnRange(lua, 0, length);
    lua_settop(lua, 2);
    lua_createtable(lua, static_cast<int>(length), 0);
    for (lua_Integer i = 1; i <= length; ++i) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    const auto before = [lua](int a, int b) {
        Warden::of(lua).spend(kStepsPerItem);
        lua_settop(lua, 3);
        lua_pushvalue(lua, 2);
        lua_rawgeti(lua, 3, a);
        lua_rawgeti(lua, 3, b);
        if (lua_isnil(lua, 2)) {
            if (lua_type(lua, -1) == LUA_TSTRING) {
                Warden::of(lua).spend(stepsToCompare(rankOf(lua, -1)));
            }
            return lua_compare(lua, -2, -1, LUA_OPLT) != 0;
        }
        lua_call(lua, 2, 1);
        return lua_toboolean(lua, -1) != 0;
    };
    std::vector<int> order(static_cast<std::size_t>(length));
    std::iota(order.begin(), order.end(), 1);
    std::vector<int> merged(order.size());
    for (lua_Integer run = 1; run < length; run *= 2, order.swap(merged)) {
        const auto at = [&](lua_Integer i) { return order.begin() + std::min(i, length); };
        for (lua_Integer i = 0; i < length; i += 2 * run) {
            std::merge(at(i), at(i + run), at(i + run), at(i + 2 * run), merged.begin() + i,
                       before);
        }
    }
    lua_Integer place = 0;
    for (const int from : order) {
        lua_rawgeti(lua, 3, from);
        lua_seti(lua, 1, ++place);
    }
    return 0;
}

int insertItem(lua_State* lua) {
    const lua_Integer length = plainLength(lua);
    if (lua_gettop(lua) > 2) spendOnRange(lua, luaL_checkinteger(lua, 2), length);
    return callGuarded(lua);
}

int removeItem(lua_State* lua) {
    const lua_Integer length = plainLength(lua);
    spendOnRange(lua, luaL_optinteger(lua, 2, length), length);
    return callGuarded(lua);
}

int moveItems(lua_State* lua) {
    spendOnRange(lua, luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3));
    return callGuarded(lua);
}

int joinItems(lua_State* lua) {
    spendOnRange(lua, luaL_optinteger(lua, 3, 1), luaL_optinteger(lua, 4, plainLength(lua)));
    return callGuarded(lua);
}

int unpackItems(lua_State* lua) {
    const int count = callGuarded(lua);
    spendOnRange(lua, 0, count / 4);
    return count;
}

}  // namespace

void openTables(lua_State* lua) {
    lua_pushglobaltable(lua);
    lua_register(lua, "next", nextInOrder);
    guardFunction(lua, "pairs", pairsInOrder);

    luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
    guardFunction(lua, "sort", sortStably);
    guardFunction(lua, "insert", insertItem);
    guardFunction(lua, "remove", removeItem);
    guardFunction(lua, "move", moveItems);
    guardFunction(lua, "concat", joinItems);
    guardFunction(lua, "unpack", unpackItems);
    lua_pop(lua, 2);
}

}  // namespace wc::script
