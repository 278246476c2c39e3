local show = require "show"

---@type Moment
local moment = ...
local centre = -moment.files / 2 - 1.3

-- Sand that runs upwards, through a waist.
local function sand(phase)
    return show.trace(0, 1.6, function(share)
        local angle, radius = -2 * math.pi * (4 * share + phase), 0.05 + 1.1 * math.abs(share - 0.5)
        return centre + radius * math.cos(angle), 0.1 + 2 * share, radius * math.sin(angle) - 2.2
    end)
end

---@type AtmosphereEvent
return {
    on = "take-back",
    scene = {
        colour = { 3.6, 2.5, 0.9 },
        acts = {
            { ribbon = 0.035, tail = 0.5, path = sand(0) },
            { ribbon = 0.035, tail = 0.5, path = sand(0.5) },
            { burst = "motes", size = 0.05, every = 0.05, path = sand(0.25) },
        },
        sound = show.times(9, function(tick)
            return { "knock", at = 1.5 * (tick / 9) ^ 0.6 - 0.35, hertz = 700 + 90 * tick }
        end),
    },
}
