#include <algorithm>

#include "rules/text.hpp"
#include "script/library.hpp"
#include "script/node.hpp"
#include "script/source.hpp"
#include "script/warden.hpp"

namespace wc::script {
namespace fs = std::filesystem;
namespace {

constexpr int kRoot = lua_upvalueindex(1);
/// Module name to its value; false while it is still loading.
constexpr int kLoaded = lua_upvalueindex(2);

bool isModuleName(std::string_view name) {
    constexpr std::string_view kLetters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    return !name.empty() && name.find_first_not_of(kLetters) == std::string_view::npos &&
           name.find("..") == std::string_view::npos && name[0] != '.' && name[0] != '/';
}

std::string readModule(const fs::path& root, const std::string& name, const std::string& relative) {
    const auto outside = [&] {
        return ScriptError(
            tr("scripts may not require '{}': it is outside the scripts folder", name));
    };
    if (!isModuleName(name)) throw outside();
    std::error_code error;
    const fs::path realRoot = fs::canonical(root, error);
    const fs::path file = error ? fs::path() : fs::canonical(realRoot / relative, error);
    if (error) throw ScriptError(tr("there is no module '{}'", name));
    if (std::ranges::mismatch(realRoot, file).in1 != realRoot.end()) throw outside();
    return readSource(file);
}

int require(lua_State* lua) {
    const std::string name = luaL_checkstring(lua, 1);
    if (lua_getfield(lua, kLoaded, name.c_str()) != LUA_TNIL) {
        if (lua_toboolean(lua, -1)) return 1;
        return raise(lua, tr("the module '{}' requires itself", name));
    }
    std::string relative = name;
    std::ranges::replace(relative, '.', '/');
    relative += ".lua";
    std::string source;
    try {
        source = readModule(lua_tostring(lua, kRoot), name, relative);
    } catch (const InputError& error) {
        return raise(lua, error.what());
    }

    Warden& warden = Warden::of(lua);
    warden.spend(static_cast<double>(source.size()));
    if (luaL_loadbufferx(lua, source.data(), source.size(), ("=" + relative).c_str(), "t") != 0) {
        return lua_error(lua);
    }
    lua_pushboolean(lua, 0);
    lua_setfield(lua, kLoaded, name.c_str());
    lua_pushvalue(lua, 1);
    warden.enterModule();
    const int status = lua_pcall(lua, 1, 1, 0);
    warden.leaveModule();
    if (status != LUA_OK) {
        lua_pushnil(lua);
        lua_setfield(lua, kLoaded, name.c_str());
        return lua_error(lua);
    }
    if (!lua_toboolean(lua, -1)) lua_pushboolean(lua, 1);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, kLoaded, name.c_str());
    return 1;
}

}  // namespace

void openModules(lua_State* lua, const fs::path& root) {
    lua_pushstring(lua, root.c_str());
    lua_newtable(lua);
    lua_pushcclosure(lua, require, 2);
    lua_setglobal(lua, "require");
}

}  // namespace wc::script
