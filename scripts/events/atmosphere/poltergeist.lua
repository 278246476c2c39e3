local show = require "show"

---@type Moment
local moment = ...
local x, z = moment.x, moment.z
local out = x < 0 and -1 or 1

---@type AtmosphereEvent
return {
    on = "rubble",
    chance = 0.12,
    rest = 60,
    scene = {
        colour = { 1.2, 0.55, 0.15 },
        acts = {
            {
                figure = "imp", size = 1.2, spectral = 0.5, face = 0,
                path = {
                    { 0, x + 2 * out, 2, z - 3 }, { 1.2, x + 0.2 * out, 0.1, z - 0.5 },
                    { 2.7, x + 0.2 * out, 0.1, z - 0.45 }, { 4, x + 2.5 * out, 2.4, z + 1 },
                },
                clips = { { 0, "float" }, { 1.2, "kick" }, { 2.6, "float" } },
            },
            { burst = "chips", size = 0.12, every = 0.7, path = show.stay(1.55, 2.3, x, 0.15, z) },
        },
        sound = show.all({
            { "knock", at = 1.55, hertz = 420 }, { "grains", at = 1.55, hertz = 900, to = 4000 },
            { "knock", at = 2.25, hertz = 360 }, { "grains", at = 2.25, hertz = 900, to = 4000 },
        }, show.times(5, function(ha)
            local hertz = 820 - 55 * ha
            return { "tone", at = 2.5 + 0.14 * ha, seconds = 0.11, hertz = hertz, to = 0.8 * hertz }
        end)),
    },
}
