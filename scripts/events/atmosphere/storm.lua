local show = require "show"

---@type Moment
local moment = ...
math.randomseed(moment.seed)

local function stroke(at, side)
    local x, z = side * (moment.files / 2 + 1.2 + 0.6 * math.random()), -moment.ranks / 2 * math.random()
    return {
        { bolt = 0.07, path = { { at, 1.3 * x, 7, z - 1 }, { at + 0.35, x, 0, z } } },
        { burst = "sparks", size = 0.4, path = { { at, x, 0.1, z } } },
    }
end

---@type AtmosphereEvent
return {
    on = "low-clock",
    rest = 5,
    scene = {
        colour = { 2.2, 2.6, 4.5 },
        acts = show.all({ { gloom = 0.6, path = show.stay(0, 7, 0, 0, 0) } }, stroke(1.5, -1), stroke(4, 1)),
        sound = {
            { "noise", seconds = 7, hertz = 3000, to = 4500, gain = 0.25 },
            { "crack", at = 1.5, hertz = 900, gain = 0.5 }, { "rumble", at = 1.6, seconds = 2.6, hertz = 85 },
            { "crack", at = 4, hertz = 700, gain = 0.6 }, { "rumble", at = 4.1, seconds = 3, hertz = 70 },
        },
    },
}
