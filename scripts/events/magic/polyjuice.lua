local show = require "show"

-- The two officers that are nearest in value, of those that may stand anywhere.
local function likest(kinds)
    local pair
    for at, one in ipairs(kinds) do
        for _, other in ipairs { table.unpack(kinds, at + 1) } do
            local gap = math.abs(one.value - other.value)
            local fit = one.officer and one.roams and other.officer and other.roams
            if fit and (not pair or gap < pair.gap) then pair = { one.letter, other.letter, gap = gap } end
        end
    end
    return pair
end

---@type Card
return {
    name = "Polyjuice",
    text = "The two kinds of marked officer take each other's shape, and way of moving, for three moves.",
    foretell = function(game, spell)
        local pair = likest(game.kinds)
        for _, square in ipairs(pair and game.everywhere or {}) do
            local letter = game.at(square) and game.at(square).letter
            if letter == pair[1] or letter == pair[2] then
                spell.change(game.everywhere, pair[2], { only = pair[1], moves = 3 })
                spell.change(game.everywhere, pair[1], { only = pair[2], moves = 3 })
                return
            end
        end
    end,
    scene = {
        colour = { 2.6, 0.7, 3.4 }, strikes = 0.9,
        each = {
            { burst = "motes", size = 0.2, every = 0.2, path = { { 0, 0, 0.1, 0 }, { 1.4, 0, 1.5, 0 } } },
            { ribbon = 0.05, tail = 0.4, path = show.trace(0, 1.2, function(share)
                return 0.4 * math.sin(22 * share), 1.5 * share, 0.4 * math.cos(15 * share)
            end) },
        },
        sound = show.times(12, function(bubble)
            local hertz = 170 + 61 * (bubble * 7 % 9)
            return { "tone", at = 0.11 * bubble, seconds = 0.12, hertz = hertz, to = 2.2 * hertz }
        end),
    },
}
