local show = require "show"

---@type Card
return {
    name = "Devil's Snare",
    text = "Vines close each marked square that is empty, for four moves. Nothing enters it or slides "
        .. "through.",
    foretell = function(game, spell)
        local square = game.choose(game.squares(game.half - 1, game.half), function(square)
            local file = game.file(square)
            return game.at(square) and 0 or file > 2 and file < game.files - 1 and 3 or 2
        end)
        if square then spell.close(square, 4) end
    end,
    scene = {
        colour = { 0.35, 2.2, 0.4 }, strikes = 1,
        each = show.all(show.times(4, function(vine)
            return { ribbon = 0.06, tail = 1.1, path = show.spiral {
                from = 0.12 * vine, to = 1.1 + 0.1 * vine, turns = 1.3, phase = vine / 4,
                radius = { 0.46, 0.1 }, height = { 0, 0.6 + 0.15 * vine },
            } }
        end), { { burst = "chips", size = 0.25, path = { { 0.1, 0, 0.1, 0 } } },
                { burst = "ring", size = 0.6, path = { { 0.1, 0, 0, 0 } } } }),
        sound = show.all({
            { "crack", hertz = 700, gain = 0.7 },
            { "noise", at = 0.1, seconds = 1.6, hertz = 2600, to = 900 },
        }, show.times(5, function(creak)
            return { "grind", at = 0.22 * creak, seconds = 0.35, hertz = 260 + 70 * creak, gain = 0.5 }
        end)),
    },
}
