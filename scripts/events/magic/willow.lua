---@type Card
return {
    name = "Whomping Willow",
    text = "Whatever stands on the four inner marked squares is knocked back to the outer ones, if there is "
        .. "room.",
    foretell = function(game, spell)
        for file = game.files // 2, game.files // 2 + 1 do
            local from, to = game.square(file, game.half), game.square(file, game.half - 1)
            if from and to then spell.move(from, to) end
        end
    end,
    scene = {
        colour = { 0.22, 0.16, 0.08 }, strikes = 1.3, travel = "fly",
        acts = {
            { figure = "willow", face = 0,
              path = { { 0, 0, -2.5, 0 }, { 0.6, 0, 0, 0 }, { 2.2, 0, 0, 0 }, { 2.9, 0, -2.5, 0 } },
              clips = { { 0, "rest" }, { 0.6, "thrash" }, { 2, "rest" } } },
            { burst = "chips", size = 0.4, path = { { 0.1, 0, 0.1, 0 } } },
            { burst = "ring", size = 1.6, path = { { 1.3, 0, 0, 0 } } },
            { shake = 0.9, path = { { 1.3, 0, 0, 0 } } },
        },
        sound = {
            { "grind", seconds = 0.8, hertz = 330, gain = 0.6 },
            { "whoosh", at = 0.8, seconds = 0.5, hertz = 1300 },
            { "whoosh", at = 1, seconds = 0.4, hertz = 800 },
            { "knock", at = 1.3, hertz = 210 }, { "knock", at = 1.38, hertz = 160 },
            { "noise", at = 1.3, seconds = 1.2, hertz = 5000, to = 3000, gain = 0.35 },
        },
    },
}
