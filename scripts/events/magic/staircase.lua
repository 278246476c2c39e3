local show = require "show"

---@type Card
return {
    name = "Moving Staircase",
    text = "The two middle ranks slide one file along, and whatever falls off the end comes back at the "
        .. "other. A king on them holds them still.",
    foretell = function(game, spell)
        local steps = game.squares(game.half)
        if game.pick { true, false } then
            for at = 2, #steps do table.insert(steps, 1, table.remove(steps, at)) end
        end
        spell.swap(steps)
    end,
    scene = {
        colour = { 3.2, 2.2, 0.9 }, strikes = 0.9, travel = "slide",
        each = {
            { ribbon = 0.04, tail = 1.2, path = {
                { 0, -0.5, 0.03, 0.5 }, { 0.2, -0.5, 0.22, 0.5 },
                { 0.5, 0.5, 0.22, 0.5 }, { 0.7, 0.5, 0.03, 0.5 },
            } },
            { burst = "puff", size = 1.6, every = 0.5, path = show.stay(0.7, 1.9, 0, 0.05, 0.45) },
        },
        acts = { { shake = 0.6, path = { { 0.8, 0, 0, 0 } } }, { shake = 0.9, path = { { 1.9, 0, 0, 0 } } } },
        sound = {
            { "knock", hertz = 140 }, { "crack", at = 0.5, hertz = 900, gain = 0.6 },
            { "grind", at = 0.6, seconds = 1.4, hertz = 85 }, { "rumble", at = 0.5, seconds = 2, hertz = 90 },
            { "thud", at = 1.9, hertz = 55, seconds = 0.8 },
        },
    },
}
