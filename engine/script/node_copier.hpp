#pragma once

#include <string>
#include <unordered_map>

#include "script/node.hpp"
#include "script/source_map.hpp"

struct lua_State;

namespace wc::script {

/// Copies a Lua value into Nodes, and finds the line of each. What Lua shares stays shared.
class NodeCopier {
public:
    NodeCopier(lua_State* lua, std::string_view source, std::string file);

    /// Copies the top of the stack, which the script returned from `line`.
    Node copyResult(int line);

private:
    using LabelPtr = std::shared_ptr<const Node::Label>;
    struct Copied {
        std::shared_ptr<const Node::Table> table;  ///< Null until it is complete.
        int line = 0;
        int height = 0;
    };

    Node copy(const LabelPtr& label, int line, int depth);
    const Copied& copyTable(const LabelPtr& label, int usedAt, int depth);
    std::vector<std::string_view> sortedKeys(int line, std::size_t& itemCount);
    void pushField(std::string_view key);
    const Constructor* constructorOf(int line, std::size_t itemCount);
    int likeness(const Constructor& written, std::size_t itemCount);
    const LabelPtr& labelFor(std::string_view key, bool inList);

    lua_State* lua_;
    std::string file_;
    std::multimap<int, Constructor> constructors_;
    std::unordered_map<const void*, Copied> tables_;
    std::unordered_map<const void*, std::shared_ptr<const std::string>> strings_;
    std::map<std::pair<std::string_view, bool>, LabelPtr> labels_;
    int deepest_ = 0;  ///< The greatest depth reached below the table in hand.
};

}  // namespace wc::script
