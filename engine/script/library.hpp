#pragma once

#include <filesystem>
#include <lua.hpp>
#include <string>

// The part of Lua's standard library that scripts get, made bounded and repeatable.
namespace wc::script {

void openBasics(lua_State* lua);
void openTables(lua_State* lua);
void openStrings(lua_State* lua);
void openModules(lua_State* lua, const std::filesystem::path& root);

/// Puts `guard` in place of a function of the table on top of the stack.
void guardFunction(lua_State* lua, const char* name, lua_CFunction guard);
/// From within a guard, runs the function that it replaced.
int callGuarded(lua_State* lua);
/// Pushes a value as text, with no address in it.
void pushText(lua_State* lua, int index);
/// Raises a Lua error at the line that called the running function.
int raise(lua_State* lua, const std::string& cause);

}  // namespace wc::script
