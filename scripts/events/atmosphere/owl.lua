local show = require "show"

---@type Moment
local moment = ...
local side = -moment.files / 2 - 1.3
local far = -moment.ranks / 2 - 3

---@type AtmosphereEvent
return {
    on = "draw-offer",
    scene = {
        colour = { 0.75, 0.66, 0.52 },
        acts = {
            {
                figure = "owl", size = 1.5, spectral = 0.15,
                path = {
                    { 0, side - 1, 2.2, far }, { 1.6, side, 1, -3.6 }, { 2.4, side, 0.5, -2.2 },
                    { 5, side, 0.5, -2.05 }, { 6.4, side - 3.5, 2.6, 0 },
                },
                clips = { { 0, "fly" }, { 1, "glide" }, { 1.8, "fly" } },
            },
        },
        sound = show.all(show.times(8, function(beat)
            return { "whoosh", at = 0.5 * beat, seconds = 0.3, hertz = 450, gain = 0.4 }
        end), {
            { "tone", at = 2.3, seconds = 0.3, hertz = 400, to = 380 },
            { "tone", at = 2.8, seconds = 0.7, hertz = 410, to = 350, waver = 0.3 },
        }),
    },
}
