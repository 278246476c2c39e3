local show = require "show"

---@type Moment
local moment = ...
local HOUSES = { { 0.55, 0.03, 0.03 }, { 0.03, 0.1, 0.5 }, { 0.7, 0.5, 0.03 }, { 0.02, 0.3, 0.1 } }

---@type AtmosphereEvent
return {
    on = "win",
    scene = {
        acts = show.times(4, function(house)
            local x = (house % 2 * 2 - 1) * (moment.files / 2 + 1.55)
            local from = 0.8 + 0.35 * house
            return {
                figure = "banner", colour = HOUSES[house], spectral = 0.25, face = x < 0 and 25 or -25,
                path = show.stay(from, 14, x, 0, house > 2 and -0.4 or -2.8),
                clips = { { from, "unfurl" }, { from + 1.05, "wave" } },
            }
        end),
        sound = show.times(4, function(house)
            return { "whoosh", at = 1 + 0.35 * house, seconds = 0.7, hertz = 300 + 60 * house }
        end),
    },
}
