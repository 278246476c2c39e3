#include "script/node_copier.hpp"

#include <algorithm>
#include <charconv>
#include <lua.hpp>

#include "rules/text.hpp"
#include "script/unicode.hpp"
#include "script/warden.hpp"

namespace wc::script {
namespace {

constexpr int kMaxDepth = 500;
constexpr std::size_t kLongestKey = 200;
/// Keeps the search for a table's text short where one line holds thousands.
constexpr int kMostCompared = 16;

std::string_view textAt(lua_State* lua, int index) {
    return {lua_tostring(lua, index), lua_rawlen(lua, index)};
}

/// Whether the value on top of the stack could have been written as `literal`.
bool looksLike(lua_State* lua, std::string_view literal) {
    if (lua_type(lua, -1) == LUA_TSTRING) return textAt(lua, -1) == literal;
    if (lua_type(lua, -1) != LUA_TNUMBER) return lua_istable(lua, -1) && literal == "{";
    double number = 0;
    return std::from_chars(literal.begin(), literal.end(), number).ec == std::errc() &&
           number == lua_tonumber(lua, -1);
}

}  // namespace

NodeCopier::NodeCopier(lua_State* lua, std::string_view source, std::string file)
    : lua_(lua), file_(std::move(file)), constructors_(findConstructors(source)) {}

Node NodeCopier::copyResult(int line) {
    if (lua_isnil(lua_, -1)) {
        throw ScriptError(file_, line, tr("the script returns nothing; end it with 'return'"));
    }
    if (lua_checkstack(lua_, kMaxDepth + LUA_MINSTACK) == 0) throw std::bad_alloc();
    return copy(labelFor("", false), line, 0);
}

Node NodeCopier::copy(const LabelPtr& label, int line, int depth) {
    switch (lua_type(lua_, -1)) {
        case LUA_TBOOLEAN:
            return {lua_toboolean(lua_, -1) != 0, label, line, line};
        case LUA_TNUMBER:
            return {lua_tonumber(lua_, -1), label, line, line};
        case LUA_TSTRING: {
            auto& text = strings_[lua_tostring(lua_, -1)];
            if (!text) text = std::make_shared<std::string>(fromUtf8OrLatin(textAt(lua_, -1)));
            return {text, label, line, line};
        }
        case LUA_TTABLE: {
            const Copied& copied = copyTable(label, line, depth + 1);
            return {copied.table, label, copied.line > 0 ? copied.line : line, line};
        }
        default:
            throw ScriptError(
                file_, line,
                label->key.empty()
                    ? tr("a function stands where a value should; is a call missing?")
                    : tr("'{}' holds a function, not a value; is a call missing?", label->key));
    }
}

const NodeCopier::Copied& NodeCopier::copyTable(const LabelPtr& label, int usedAt, int depth) {
    const auto [slot, isNew] = tables_.try_emplace(lua_topointer(lua_, -1));
    Copied& copied = slot->second;
    if (depth + copied.height > kMaxDepth) {
        throw ScriptError(file_, usedAt, tr("tables nest deeper than the limit of {}", kMaxDepth));
    }
    if (!isNew) {
        if (!copied.table) throw ScriptError(file_, usedAt, tr("a table contains itself"));
        deepest_ = std::max(deepest_, depth + copied.height);
        return copied;
    }
    const int deepestOutside = std::exchange(deepest_, depth);

    copied.line = Warden::birthOf(lua_, -1).line;
    std::size_t itemCount = 0;
    const auto keys = sortedKeys(copied.line > 0 ? copied.line : usedAt, itemCount);
    const Constructor* written = constructorOf(copied.line, itemCount);
    if (written) copied.line = written->line;
    const int line = copied.line > 0 ? copied.line : usedAt;

    auto table = std::make_shared<Node::Table>();
    table->items.reserve(itemCount);
    const LabelPtr& itemLabel = labelFor(label->key, true);
    for (std::size_t i = 0; i < itemCount; ++i) {
        if (lua_rawgeti(lua_, -1, static_cast<lua_Integer>(i) + 1) == LUA_TNIL) {
            throw ScriptError(file_, line, tr("the list has a gap: item {} is nil", i + 1));
        }
        const bool known = written && i < written->items.size();
        table->items.push_back(copy(itemLabel, known ? written->items[i].line : line, depth));
        lua_pop(lua_, 1);
    }

    // Copied in the order of their keys, so that of two mistakes the same is always reported.
    for (const std::string_view key : keys) {
        pushField(key);
        const bool known = written && written->fields.contains(key);
        table->fields.emplace_back(
            key, copy(labelFor(key, false), known ? written->fields.at(key).line : line, depth));
        lua_pop(lua_, 1);
    }
    copied.table = std::move(table);
    copied.height = deepest_ - depth;
    deepest_ = std::max(deepest_, deepestOutside);
    return copied;
}

std::vector<std::string_view> NodeCopier::sortedKeys(int line, std::size_t& itemCount) {
    std::vector<std::string_view> keys;
    for (lua_pushnil(lua_); lua_next(lua_, -2) != 0; lua_pop(lua_, 1)) {
        if (lua_isinteger(lua_, -2) && lua_tointeger(lua_, -2) > 0) {
            ++itemCount;
        } else if (lua_type(lua_, -2) == LUA_TSTRING && lua_rawlen(lua_, -2) <= kLongestKey) {
            keys.push_back(textAt(lua_, -2));
        } else {
            throw ScriptError(file_, line,
                              tr("a table's keys must be short strings, or count up from 1"));
        }
    }
    std::ranges::sort(keys);
    return keys;
}

void NodeCopier::pushField(std::string_view key) {
    lua_pushlstring(lua_, key.data(), key.size());
    lua_rawget(lua_, -2);
}

const Constructor* NodeCopier::constructorOf(int line, std::size_t itemCount) {
    const Constructor* best = nullptr;
    int bestLikeness = -1;
    auto candidate = constructors_.lower_bound(line);
    for (int tried = 0; tried < kMostCompared; ++tried, ++candidate) {
        if (candidate == constructors_.end() || candidate->first != line) break;
        const int score = likeness(candidate->second, itemCount);
        if (score > bestLikeness) {
            bestLikeness = score;
            best = &candidate->second;
        }
    }
    return best;
}

/// Below zero when the table on top of the stack is unlikely to have come from this text.
int NodeCopier::likeness(const Constructor& written, std::size_t itemCount) {
    const auto rate = [&](const Constructor::Entry& entry) {
        const int score = lua_isnil(lua_, -1) ? -2 : looksLike(lua_, entry.literal) ? 2 : 1;
        lua_pop(lua_, 1);
        return score;
    };
    int score = written.items.size() == itemCount ? 0 : -1;
    int compared = 0;
    for (const auto& [key, entry] : written.fields) {
        if (++compared > kMostCompared) break;
        pushField(key);
        score += rate(entry);
    }
    for (int i = 0; i < kMostCompared && i < std::ssize(written.items); ++i) {
        lua_rawgeti(lua_, -1, i + 1);
        score += rate(written.items[i]);
    }
    return score;
}

const NodeCopier::LabelPtr& NodeCopier::labelFor(std::string_view key, bool inList) {
    LabelPtr& label = labels_[{key, inList}];
    if (!label) label = std::make_shared<Node::Label>(Node::Label{file_, std::string(key), inList});
    return label;
}

}  // namespace wc::script
