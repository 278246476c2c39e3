-- The effects that a card of A Year at Hogwarts can have. Saved games hold scripts that use this
-- module, so nothing in it may change its meaning.

---A number; or dice thrown, or something counted, when the card is played: see `dice` and `per`.
---@alias Amount integer|table

---A number on the table, about the player whom the card befalls. `missions` are the completed ones, and
---`ahead` is how many sides have more points.
---@alias Fact "life"|"objects"|"spells"|"potions"|"books"|"floo"|"points"|"missions"|"ahead"|"round"

---@class Effect
---@field does string

---A Spell, Potion, Action, Event or Quidditch card.
---@class Card
---@field name string No other card may have it.
---@field copies? integer 1 unless given.
---@field effect Effect|Effect[] Up to six, in order.

local year = {}

---So many dice, plus a number.
---@return Amount
function year.dice(count, plus) return { dice = count, amount = plus or 0 } end

---So much for each one of something, plus a number.
---@param fact Fact
---@return Amount
function year.per(fact, each, plus) return { per = fact, each = each or 1, amount = plus or 0 } end

---The effect, but only while something is within a range.
---@param fact Fact
---@param range { least?: integer, most?: integer }
---@param effect Effect
---@return Effect
function year.when(fact, range, effect)
    if effect.when then error("an effect can have only one condition", 2) end
    if not (range.least or range.most) then error("a range needs least or most", 2) end
    local guarded = { when = fact, least = range.least, most = range.most }
    for key, value in pairs(effect) do guarded[key] = value end
    return guarded
end

---@return fun(amount: Amount): Effect
local function sized(does)
    return function(amount)
        if type(amount) == "table" then
            return { does = does, dice = amount.dice, amount = amount.amount, per = amount.per,
                each = amount.each }
        end
        if amount == nil then error(does .. " needs an amount", 2) end
        return { does = does, amount = amount }
    end
end

---@return fun(): Effect
local function plain(does)
    return function() return { does = does } end
end

-- Spells and Potions, in a fight.
year.damage = sized("damage")
year.heal = sized("heal")
---Cancels the next attack on its user.
year.shield = plain("shield")
---Fetches a card from its own deck. Also at the start of a turn.
year.search = plain("search")

-- Spells and Potions, at the start of a turn.
---Takes an object from afar.
year.summon = plain("summon")
---The move may stop anywhere.
year.unlock = plain("unlock")
---Changes a mission, or costs a rival a card.
year.forget = plain("forget")

-- Any card but a Quidditch card. An Event does it to every player.
year.points = sized("points")
year.floo = sized("floo")
year.portkeys = sized("portkeys")

---@param deck "spell"|"potion"|"book"
---@param amount? Amount
function year.draw(deck, amount)
    local effect = sized("draw")(amount or 1)
    effect.deck = deck
    return effect
end

-- Actions and Events.
---Never leaves a player with less than 1.
year.life = sized("life")

---@param square string The id of a square in the castle or the alley.
function year.teleport(square) return { does = "teleport", square = square } end

-- Quidditch cards.
year.advance = sized("advance")
year.push_back = sized("push_back")

return year
