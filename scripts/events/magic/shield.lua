local show = require "show"

---@type Card
return {
    name = "Shield Charm",
    text = "A piece on a marked square cannot be captured for two moves, wherever it goes.",
    foretell = function(game, spell)
        local square = game.choose(game.squares(game.half - 1, game.half), function(square)
            local piece = game.at(square)
            return not piece and 2 or piece.officer and 3 or 1
        end)
        if square then spell.shield(square, 2) end
    end,
    scene = {
        colour = { 3.8, 3.2, 1.4 }, strikes = 0.9,
        each = show.all(show.times(6, function(rib)
            local angle = rib * math.pi / 3
            return { ribbon = 0.04, tail = 0.8, path = show.trace(0.1, 0.9, function(share)
                local out = 0.55 * math.cos(share * math.pi / 2)
                return out * math.cos(angle), 1.8 * math.sin(share * math.pi / 2), out * math.sin(angle)
            end) }
        end), { { burst = "motes", size = 0.6, path = { { 0.9, 0, 1.8, 0 } } },
                { glare = 2.5, path = show.stay(0.9, 1.5, 0, 2, 0) } }),
        sound = {
            { "tone", seconds = 0.9, hertz = 220, to = 440, gain = 0.4 },
            { "bell", at = 0.9, hertz = show.pitch(74) },
            { "bell", at = 0.9, hertz = show.pitch(81), gain = 0.6 },
        },
    },
}
